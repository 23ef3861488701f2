// The rules of Heyawake that its variants keep.
import * as p from "../../vocabulary.js";

export const scatteredShading = {
  brNoShade: p.someOf(p.shaded),
  csAdjacent: p.noneAdjacent(p.shaded),
  cuDivideRB: p.connected(p.unshaded),
};

const runs = [p.rowsOf(p.unshaded), p.columnsOf(p.unshaded)];

export const noRunAcrossTwoWalls = p.allOf(...runs.map((run) => p.every(run, p.linksInside(p.walled), p.atMost(1))));
