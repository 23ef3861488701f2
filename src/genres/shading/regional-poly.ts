import * as p from "../../vocabulary.js";
import { beforeBank, crossed, polyominoBank, shadingAmongCrosses } from "./banks.js";
import { noCornerShared } from "./piece-corners.js";
import { text } from "./regional-poly.text.js";

const [bank, bankEnd] = polyominoBank();
const blocks = p.regionsOf(p.shaded);
const pieces = p.bankRules(blocks);
const onePieceIn = (rooms: p.Fact<p.Regions>): p.Rule => p.every(rooms, p.parts(blocks), p.atMost(1));

export const regionalPoly = p.defineGenre({
  id: "regional-poly",
  text,
  layout: [bank, beforeBank(p.walls), shadingAmongCrosses(), bankEnd],
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    // To pzprjs, crosses part a room as walls do.
    bkShadeDivide: onePieceIn(p.regionsOf(p.not(crossed), p.unwalled)),
    shDiag: noCornerShared(blocks),
    bankGt: pieces.noSurplus,
    bankInvalid: pieces.noStranger,
    bankLt: pieces.noneLeft,
    xClueShaded: p.noneOf(p.shaded, crossed),
    xRoomShared: p.whenAny(crossed, onePieceIn(p.rooms)),
  },
});
