import * as p from "../../vocabulary.js";
import { cluesAmongPieces, toPiece } from "./nearest-pieces.js";
import { text } from "./pentopia.text.js";
import { noCornerShared } from "./piece-corners.js";

const blocks = p.regionsOf(p.shaded);
const pieces = p.bankRules(blocks);
const arrows = p.pointAtNearest(p.pointers, toPiece);

export const pentopia = p.defineGenre({
  id: "pentopia",
  text,
  layout: cluesAmongPieces(p.pointers),
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    csOnArrow: p.whenFlag("t", p.noneOf(p.shaded, p.filled(p.pointers)), false),
    bankGt: pieces.noSurplus,
    shDiag: noCornerShared(blocks),
    arDistanceGt: arrows.noneNearer,
    arDistanceNe: arrows.allAsFar,
    arNoShade: arrows.allHit,
    bankInvalid: pieces.noStranger,
    xNoArrow: arrows.noneUnmarked,
  },
});
