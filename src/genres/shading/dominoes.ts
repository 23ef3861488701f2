import * as p from "../../vocabulary.js";

const blocks = p.regionsOf(p.shaded);

/** Each block of shaded cells has exactly two. */
export const dominoRules = {
  csGt2: p.every(blocks, p.size, p.atMost(2)),
  csLt2: p.every(blocks, p.size, p.atLeast(2)),
};
