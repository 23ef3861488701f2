import * as p from "../../vocabulary.js";

const pieces = /* @__PURE__ */ p.regionsOf(p.shaded);

/** The shaded cells form tetrominoes that are connected through corners, and two that touch differ in shape. */
export const chainRules = /* @__PURE__ */ (() => ({
  csGt4: p.every(pieces, p.size, p.atMost(4)),
  bsSameShape: p.allDiffer(p.touchingAtCorners(p.reaching(pieces, p.size, 4)), p.shape),
  csLt4: p.every(pieces, p.size, p.atLeast(4)),
  csDivide: p.connected(p.chainsOf(p.shaded)),
}))();
