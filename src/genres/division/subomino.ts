import * as p from "../../vocabulary.js";
import { noneNested } from "./nesting.js";
import { text } from "./subomino.text.js";
import { cluesThenHoles, framedBorders } from "./wall-counts.js";

const cells = p.not(p.holeCells);
const sizes = p.both(p.positive(), cells);
const number = p.commonValue(p.numbers, sizes);

/** To divide three cells would leave a single one, which fits into anything. */
const three: p.Measure = (places) => p.exact(places.cells().and(0).plus(3));
const areas = p.areas({ cells, whole: [p.size, p.atMost(p.firstOf(number, three))] });
const unmixed = p.where(p.finished(areas), p.spread(p.numbers, sizes), 0);
const rightlySized = p.where(unmixed, p.size, p.firstOf(number, p.size));

export const subomino = p.defineGenre({
  id: "subomino",
  text,
  layout: [cluesThenHoles(p.clueToken(p.numbers), p.numbers.url), framedBorders],
  rules: {
    bkOverlap: noneNested(rightlySized),
    bkSizeNe: p.everyClue(p.regionSize(areas), undefined, sizes),
    bdDeadEnd: p.noDanglingWall(cells),
    xNumberRange: p.noZero(p.numbers),
    xNumberOnBlock: p.coveredBy(p.clues, cells),
  },
});
