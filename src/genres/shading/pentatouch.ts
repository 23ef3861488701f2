import * as p from "../../vocabulary.js";
import { beforeBank, crossed, polyominoBank, shadingAmongCrosses } from "./banks.js";
import { text } from "./pentatouch.text.js";
import { sharedCorners } from "./piece-corners.js";

const look: p.Look = {
  glyphs: {
    1: [
      { shape: "circle", size: 0.42, tone: "paper", char: "" },
      { shape: "circle", size: 0.3 },
    ],
  },
};
const dots = p.plane({ name: "cornerDots", on: "corners", frame: false, look });

const [bank, bankEnd] = polyominoBank();
const blocks = p.regionsOf(p.shaded);
const pieces = p.bankRules(blocks);
const touches = sharedCorners(blocks);

export const pentatouch = p.defineGenre({
  id: "pentatouch",
  text,
  layout: [
    bank,
    beforeBank({ file: p.tokens(p.table(dots, ". 1")), url: p.cornerGaps(dots) }),
    shadingAmongCrosses(),
    bankEnd,
  ],
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    bankGt: pieces.noSurplus,
    shDiag: p.coveredBy(touches, p.filled(dots)),
    bankInvalid: pieces.noStranger,
    shNoDiag: p.coveredBy(p.filled(dots), touches),
    bankLt: pieces.noneLeft,
    xClueShaded: p.noneOf(p.shaded, crossed),
  },
});
