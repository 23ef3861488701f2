import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank, polyominoBank } from "./banks.js";
import { text } from "./statuepark.text.js";

const circles = p.pearls();
const [white, black] = [p.cellsWith(circles, 1), p.cellsWith(circles, 2)];

const [bank, bankEnd] = polyominoBank();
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
