import * as p from "../../vocabulary.js";
import { text } from "./tetrochain.text.js";
import { chainRules } from "./tetromino-chain.js";

export const tetrochain = p.defineGenre({
  id: "tetrochain",
  text,
  layout: [p.arrowNumbers, p.shadingAround(p.numbers)],
  rules: {
    csGt4: chainRules.csGt4,
    bsSameShape: chainRules.bsSameShape,
    csLt4: chainRules.csLt4,
    anShadeNe: p.every(p.filled(p.arrows), p.alongArrow(p.shaded), p.clue),
    csDivide: chainRules.csDivide,
    anNoArrow: p.coveredBy(p.numbered, p.filled(p.arrows)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
