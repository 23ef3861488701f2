import * as p from "../../vocabulary.js";
import { text } from "./tetrochain.text.js";

const pieces = p.regionsOf(p.shaded);

export const tetrochain = p.defineGenre({
  id: "tetrochain",
  text,
  layout: [p.arrowNumbers, p.shadingAround(p.numbers)],
  rules: {
    csGt4: p.every(pieces, p.size, p.atMost(4)),
    bsSameShape: p.allDiffer(p.touchingAtCorners(p.reaching(pieces, p.size, 4)), p.shape),
    csLt4: p.every(pieces, p.size, p.atLeast(4)),
    anShadeNe: p.every(p.filled(p.arrows), p.alongArrow(p.shaded), p.clue),
    csDivide: p.connected(p.chainsOf(p.shaded)),
    anNoArrow: p.coveredBy(p.numbered, p.filled(p.arrows)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
