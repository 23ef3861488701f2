// A board whose left and right halves are two grids.
import * as p from "../../vocabulary.js";
import { doubleLine } from "./given-walls.js";

export const halfWidth = ({ cols }: p.Scene): number => cols >> 1;

export const leftGrid = /* @__PURE__ */ p.formula((scene) => {
  const cells = p.placesAt(scene.grid.all.list());
  return scene.grid.maskWhere(p.column(cells, scene).least.below(scene.given(halfWidth)));
});

export const withinGrids = /* @__PURE__ */ (() => p.either(p.linksWithin(leftGrid), p.linksWithin(p.not(leftGrid))))();

/** The inner corners of both grids. */
export const innerCorners = /* @__PURE__ */ (() =>
  p.except(p.innerCorners, p.both(p.cornersOf(leftGrid), p.cornersOf(p.not(leftGrid)))))();

export const isBetweenGrids: p.EdgeTest = (scene, edge) => {
  const [before, after] = p.cellsBeside(scene, edge);
  return before >= 0 && after % scene.cols === halfWidth(scene) && before % scene.cols < halfWidth(scene);
};

/** The line between the grids, for pictures. It follows from the size, so no text holds it and no rule reads it. */
export function dividingLine(): p.Layer {
  const planes = [p.plane({ name: "divider", holds: "walls", on: "edges", look: doubleLine() })];
  function fillDefaults(scene: p.Scene): void {
    const [line, half] = [scene.plane(planes[0]), halfWidth(scene)];
    for (let row = 0; half > 0 && row < scene.rows; row++)
      line.set(p.edgeOf(scene, row * scene.cols + half, p.Direction.left), 1);
  }
  const nothing = { planes, read() {}, write: () => "" };
  return { file: { ...nothing, role: "note" }, url: nothing, fillDefaults };
}
