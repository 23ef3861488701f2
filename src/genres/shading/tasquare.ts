import * as p from "../../vocabulary.js";
import { sizesBeside } from "./surroundings.js";
import { text } from "./tasquare.text.js";

const box: p.Glyph[] = [
  { shape: "square", tone: "ink", size: 0.78, char: "" },
  { shape: "square", tone: "paper", size: 0.72, char: "□" },
];
const look: p.Look = { glyphs: { "*": [...box, { shape: "text", tone: "ink", size: 0.5 }], [p.Clue.unknown]: box } };

const blocks = p.regionsOf(p.shaded);

export const tasquare = p.defineGenre({
  id: "tasquare",
  text,
  layout: [p.oneGrid(p.numbersIn(p.numberPlane("numbers", { look })))],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csNotSquare: p.allSquares(blocks),
    cuDivide: p.connected(p.unshaded),
    // A square shares at most one side with a cell.
    nmSumSizeNe: p.everyClue(sizesBeside(blocks, { bySide: true })),
    nmNoSideShade: p.every(p.clues, p.neighbours(p.shaded), p.atLeast(1)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
