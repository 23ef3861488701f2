import * as p from "../../vocabulary.js";
import { text } from "./dbchoco.text.js";

const greyCells = p.cellPlane("grey", "grey cells", "clue", 1);

/** A leading "-" is a grey cell, and 0 a question mark. */
const number = p.choice(p.table(p.numbers, "0", p.Clue.unknown), p.decimal(p.numbers));
const file = p.choice([p.table(greyCells, "-", 1), p.choice(number, "", ".")], number, ".");

const grey = p.filled(greyCells);
const white = p.not(grey);
const scarcerColour = p.lesser(p.count(grey), p.count(white));

// A block needs both colours, so an area with a single cell of either cannot be divided.
const joined = p.unparted({ whole: [scarcerColour, p.atMost(1)] });
const blocks = p.regionsOf(p.allCells, joined);
const halves = p.regionsOf(p.allCells, p.both(joined, p.either(p.linksWithin(grey), p.linksWithin(white))));

export const dbchoco = p.defineGenre({
  id: "dbchoco",
  text,
  layout: [{ file, url: p.urlPacked(greyCells) }, { url: p.numbers.url }, p.borders],
  rules: {
    bkSubLt2: p.every(blocks, p.uncounted(scarcerColour), p.atLeast(1)),
    bkSizeLt: p.everyClue(p.regionSize(halves), p.atLeast, p.positive()),
    bkSubGt2: p.every(blocks, p.parts(halves), p.atMost(2)),
    bkDifferentShape: p.allMatch(p.twoParts(blocks, halves), p.shape),
    bkSizeGt: p.everyClue(p.regionSize(halves), p.atMost, p.positive()),
    bdDeadEnd: p.noDanglingWall(),
    xNumberRange: p.noZero(p.numbers),
  },
});
