import * as p from "../../vocabulary.js";
import { sizeEntries, sizedAreas, sizes, writesSizes } from "./area-sizes.js";
import { wallFree, wallsAndBorders } from "./numbered-areas.js";
import { seeminglyShared, trulyShared } from "./same-area.js";
import { lengths, snakeClues, snakeMarked, snakeRules } from "./snake-shapes.js";
import { text } from "./snakepit.text.js";

const cells = p.not(p.holeCells);
const entries = sizeEntries(p.holes);
const sized = sizedAreas({ cells, sizing: lengths });
const { areas, unmixed, claim, bkSizeLt, sizeRules, lastRules } = sized;
/** The clues that pzprjs can take for a part of a snake that lies beside them. */
const misleading = p.either(p.questionMarks, p.both(p.holeCells, p.clues));

export const snakepit = p.defineGenre({
  id: "snakepit",
  text,
  layout: [...snakeClues(), entries, wallsAndBorders(p.holes)],
  // A key may write the 1 that a longer number starts with.
  gestures: { ...writesSizes({ lowest: 2 }), key: writesSizes().key },
  choices: {
    entries: (scene, cell, usual) =>
      p
        .numbersUpTo(scene.cols * scene.rows)(scene, cell, usual)
        .slice(1),
  },
  aids: [p.showsOutlines(areas)],
  rules: {
    nmEqOne: p.allOf(p.noneOf(p.cellsWith(sizes, 1), cells), p.every(areas, p.size, p.atLeast(2))),
    ...snakeRules(p.where(unmixed, p.size, claim), seeminglyShared(sized, wallFree)),
    bkSizeLt,
    ...sizeRules,
    ...lastRules,
    xNumberOnBlock: p.noneOf(p.holeCells, p.either(p.filled(entries), snakeMarked)),
    xHiddenSnake: p.whenAny(misleading, p.allOf(...Object.values(snakeRules(areas, trulyShared(areas))))),
  },
});
