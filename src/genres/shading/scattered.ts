import * as p from "../../vocabulary.js";

/** Some cells are shaded. They share no side, and leave the others connected. */
export const scatteredRules = {
  brNoShade: p.someOf(p.shaded),
  csAdjacent: p.noneAdjacent(p.shaded),
  cuDivideRB: p.connected(p.unshaded),
};
