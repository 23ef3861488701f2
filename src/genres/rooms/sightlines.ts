// The rule of Heyawake that its variants keep.
import * as p from "../../vocabulary.js";

const runs = [p.rowsOf(p.unshaded), p.columnsOf(p.unshaded)];

export const noRunAcrossTwoWalls = p.allOf(...runs.map((run) => p.every(run, p.linksInside(p.walled), p.atMost(1))));
