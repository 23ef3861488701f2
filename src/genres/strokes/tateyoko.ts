import * as p from "../../vocabulary.js";
import { barsAroundBlocks, blocks, cluesAndBlocks, singleBars } from "./bar-blocks.js";
import { barsIn, sidesWith } from "./bars.js";
import { strokesOnly } from "./stroke-planes.js";
import { text } from "./tateyoko.text.js";

const black = p.filled(blocks);
const bars = barsIn(singleBars, black);

const counts = p.both(black, p.numbered);
const shownClues = p.either(counts, p.except(p.clues, black));
const attached = sidesWith(bars.along);
const passing = sidesWith((direction) => (direction <= p.Direction.down ? bars.level : bars.upright));

export const tateyoko = p.defineGenre({
  id: "tateyoko",
  text,
  layout: [cluesAndBlocks(), barsAroundBlocks()],
  choices: { bars: strokesOnly },
  rules: {
    // A count that filling in the blank cells cannot mend comes first, and one that is only short of bars later.
    nmConnBarWrong: p.allOf(
      p.everyClue(attached, p.atMost, counts),
      p.everyClue(attached, p.atLeast, p.where(counts, p.sum(passing, p.value(p.numbers)), p.atLeast(5))),
    ),
    baPlNum: bars.every(p.count(shownClues), p.atMost(1)),
    bkSizeNe: bars.every(p.size, p.from(1, p.clue)),
    tooFewBars: p.againUnder("nmConnBarWrong", p.everyClue(attached, p.atLeast, counts)),
    ceNoBar: p.coveredBy(p.not(black), bars.cells),
    xLineOnClue: p.noneOf(bars.cells, black),
    xNumberRange: p.coveredBy(p.cellsWith(p.numbers, 0), black),
  },
});
