// What the genres share in which the player adds walls to given ones.
import * as p from "../../vocabulary.js";
import { wallFree } from "./numbered-areas.js";

/** The areas that given and drawn walls enclose. */
export function areasAmongWalls(options?: Parameters<typeof p.areas>[0]): p.Fact<p.Regions> {
  return p.regionsOf(p.allCells, p.openJoins(p.both(p.ruledOutAcross(p.borders), wallFree), wallFree, options));
}

export const drawsAmongWalls = /* @__PURE__ */ p.drawsWalls({
  given: (scene, edge) => scene.plane(p.walls).at(edge) > 0,
});

const rail = (x: number): p.Glyph => ({ shape: "stroke", turn: 2, weight: 0.05, at: [x, 0] });

/** For given walls that must not pass for the player's. */
export const doubleLine = (): p.Look => ({ glyphs: { 1: [rail(-0.07), rail(0.07)] } });
