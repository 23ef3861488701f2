import * as p from "../../vocabulary.js";
import { POLYOMINOES, aboveBank, beforeBank } from "./banks.js";
import { text } from "./statuepark.text.js";

const circles = p.pearls();
const [white, black] = [p.cellsWith(circles, 1), p.cellsWith(circles, 2)];

const [bank, bankEnd] = p.bank({ ...POLYOMINOES, d: "14u 14u 23bg 23bg 22u 22u 23f 23f 23eg 23eg" }, "p");
const blocks = p.regionsOf(p.shaded);
const pieces = p.bankRules(blocks);

export const statuepark = p.defineGenre({
  id: "statuepark",
  text,
  layout: [bank, beforeBank(circles), p.shadingAround(white), bankEnd],
  gestures: aboveBank(p.shades({ undotted: black })),
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    circleShade: p.noneOf(p.shaded, white),
    cuDivide: p.connected(p.unshaded),
    bankGt: pieces.noSurplus,
    bankInvalid: pieces.noStranger,
    circleUnshade: p.coveredBy(black, p.shaded),
    bankLt: pieces.noneLeft,
  },
});
