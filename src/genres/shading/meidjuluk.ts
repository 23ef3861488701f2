import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank } from "./banks.js";
import { text } from "./meidjuluk.text.js";
import { largestPiece, largestSize, sizeBank, sizeBankRules } from "./size-bank.js";

const areas = p.areas({ cells: p.not(p.holeCells) });
const sizes = sizeBankRules(areas);

/** An area that is larger than every piece is yet to be divided, so its numbers say nothing. */
const sizeSoFar: p.Measure = (places, scene) => p.exact(p.size(places, scene).least);
const pieces = p.where(areas, sizeSoFar, p.atMost(largestPiece));
const remainder = p.tabulated((size, factor) => (factor > 0 ? size % factor : 0));
const leftOver: p.Measure = (places, scene) => {
  const { least, applies } = p.ofRegion(pieces, p.finalSize)(places, scene);
  return p.exact(remainder(least, p.value(p.numbers)(places, scene).least), applies);
};

const walls = p.drawsWalls({ bare: p.besideAny(p.holeCells) });

export const meidjuluk = p.defineGenre({
  id: "meidjuluk",
  text,
  layout: [beforeBank(p.numbersAmongHoles()), p.division({ holes: p.holes }), ...sizeBank(), p.candidates],
  gestures: aboveBank(p.firstGesture(walls, p.writesCandidates(largestSize, p.holeCells))),
  aids: [p.showsUsed(sizes.used)],
  rules: {
    bkDupNum: p.distinct(p.both(p.positive(), p.soFar(p.cellsOf(pieces))), p.value(p.numbers), p.whichOf(areas)),
    bkSizeLt: p.everyClue(p.ofRegion(areas, p.size), p.atLeast),
    bkNumDivisor: p.every(p.positive(), leftOver, 0),
    bankGt: sizes.noSurplus,
    bankInvalid: sizes.noStranger,
    bankLt: sizes.noneLeft,
    xNumberRange: p.noZero(p.numbers),
    xNumberOnBlock: p.noneOf(p.holeCells, p.clues),
  },
});
