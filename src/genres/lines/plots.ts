// The plots into which lines through the cells cut a board. They are regions of corners, which no line touches.
import * as p from "../../vocabulary.js";
import { crossedEdges } from "./frame-lines.js";

const corners = /* @__PURE__ */ p.formula((scene) => scene.corners.all);
const openEdges = /* @__PURE__ */ (() => p.except(p.linksWithin(corners), crossedEdges))();

export const plots = /* @__PURE__ */ p.regionsOf(corners, openEdges);

// A cell counts for the plot of its top left corner.
const clueCorners = /* @__PURE__ */ p.formula((scene) =>
  scene.corners.maskOf(p.cornersAt(scene.get(p.clues).list(), scene)),
);
const emptyCorners = /* @__PURE__ */ p.formula((scene) => {
  const { right, down } = scene.get(openEdges);
  return right.and(right.beside(0, 1)).and(down).and(down.beside(1, 0));
});

/** How many clues a plot holds. */
export const clueCount = /* @__PURE__ */ p.count(clueCorners);

/** For a clue that has a plot to itself: how many cells of that have no line. */
export function emptyCellsOfPlot(): p.Measure {
  const measure = p.ofRegion(p.where(plots, clueCount, 1), p.count(emptyCorners));
  return (places, scene) => {
    const [points, regions] = [p.cornersAt(places.cells(), scene), scene.get(plots)];
    return { ...measure(p.placesAt(points), scene), paint: (brush) => brush.regions(regions, regions.idsAt(points)) };
  };
}
