import * as p from "../../vocabulary.js";

/** The corners that lie on the frame. */
export const frameCorners = /* @__PURE__ */ p.formula(({ corners: { all } }) =>
  all.beside(1, 1).and(all.beside(-1, -1)).not(),
);
