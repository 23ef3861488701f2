import * as p from "../../vocabulary.js";
import { text } from "./distopia.text.js";
import { cluesAmongPieces, toPiece } from "./nearest-pieces.js";
import { noCornerShared } from "./piece-corners.js";

const blocks = p.regionsOf(p.shaded);
const pieces = p.bankRules(blocks);

export const distopia = p.defineGenre({
  id: "distopia",
  text,
  layout: cluesAmongPieces(p.numbers),
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    csOnArrow: p.whenFlag("t", p.noneOf(p.shaded, p.clues), false),
    bankGt: pieces.noSurplus,
    shDiag: noCornerShared(blocks),
    arDistance: p.everyClue(p.sumOfNearest(toPiece)),
    arNoShade: p.every(p.positive(), p.waysSeen(toPiece), p.atLeast(1)),
    bankInvalid: pieces.noStranger,
  },
});
