import * as p from "../../vocabulary.js";
import { text } from "./tetrochain.text.js";

export const tetrochain = p.defineGenre({
  id: "tetrochain",
  text,
  layout: [p.arrowNumbers, p.shadingAround(p.numbers)],
  rules: {
    csGt4: p.tetrominoChain.csGt4,
    bsSameShape: p.tetrominoChain.bsSameShape,
    csLt4: p.tetrominoChain.csLt4,
    anShadeNe: p.every(p.filled(p.arrows), p.alongArrow(p.shaded), p.clue),
    csDivide: p.tetrominoChain.csDivide,
    anNoArrow: p.coveredBy(p.numbered, p.filled(p.arrows)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
