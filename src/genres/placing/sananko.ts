import * as p from "../../vocabulary.js";
import { sumCells, whiteCellGrid } from "./black-sums.js";
import { text } from "./sananko.text.js";
import { circlesAndCrosses, markedEntries, numberedFrom } from "./sparse.js";
import { fourBeside, sumOf } from "./sums-nearby.js";

/** A circle is only a note here: one that is left over counts as an empty cell. */
const glyphs = { [p.Clue.empty]: circlesAndCrosses.glyphs[p.Clue.empty] };
const entries = markedEntries({ tokens: {}, symbols: { "+": p.Clue.empty }, glyphs }, undefined, p.numbers);

const placed = numberedFrom(entries, 0, p.clues);
const groups = p.regionsOf(placed);

export const sananko = p.defineGenre({
  id: "sananko",
  text,
  layout: [sumCells(), { answer: entries.answer, file: whiteCellGrid(entries, p.table(entries, "-", p.Clue.empty)) }],
  choices: { entries: p.numbersUpTo(3) },
  rules: {
    nmRange: p.numbersWithin({ min: 1, max: 3 }, entries),
    nmAdjacent: p.noNeighbours(p.except(p.linksWithin(placed), p.equalNeighbours(entries))),
    bkSizeGt3: p.every(groups, p.size, p.atMost(3)),
    bkSizeLt3: p.every(groups, p.size, p.atLeast(3)),
    nqAroundSumNe: p.everyClue(sumOf(fourBeside, 3, { mayLack: true })),
    xNumberOnBlock: p.noneOf(placed, p.clues),
  },
});
