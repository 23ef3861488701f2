import * as p from "../../vocabulary.js";
import { beforeBank, crossed, polyominoBank, shadingAmongCrosses, underTwoPieces } from "./banks.js";
import { text } from "./kissing.text.js";

const [bank, bankEnd] = polyominoBank();
const blocks = p.regionsOf(p.shaded, p.unwalled);
const pieces = p.bankRules(blocks);

export const kissing = p.defineGenre({
  id: "kissing",
  text,
  layout: [bank, beforeBank(p.walls), shadingAmongCrosses(), bankEnd],
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    csGtLimit: p.every(blocks, p.size, p.atMost(underTwoPieces)),
    bdUnused: p.noNeighbours(p.either(p.except(p.walled, p.linksWithin(p.shaded)), p.insideOne(blocks, p.walled))),
    bankGt: pieces.noSurplus,
    bankInvalid: pieces.noStranger,
    bankLt: pieces.noneLeft,
    xClueShaded: p.noneOf(p.shaded, crossed),
  },
});
