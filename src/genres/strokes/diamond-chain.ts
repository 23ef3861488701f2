// Where diamonds and black cells meet. A diamond is the corner at its middle, and its tips are the four next to that.
import * as p from "../../vocabulary.js";
import { diamondPlane } from "./diamond-marks.js";

export const blackCorners = /* @__PURE__ */ p.cornersOf(p.clues);

export const diamonds = /* @__PURE__ */ (() =>
  p.marked(diamondPlane, p.Mark.drawn, p.Mark.drawn, p.either(blackCorners, p.not(p.innerCorners))))();

/** How many diamonds have a tip on a corner of a cell, and lie outside it. */
export const tipsTouching: p.Measure = (places, scene) => {
  const middles = [0, 1, 2, 3].flatMap((i) => {
    const corners = p.cornersAt(places.cells(), scene, i & 1, i >> 1);
    return [p.Direction.left + (i & 1), p.Direction.up + (i >> 1)].map((outwards) => corners.step(outwards));
  });
  const placed = scene.get(diamonds);
  const amount = (some: p.Mask): p.Column => p.Column.sum(middles.map((corners) => some.at(corners).and(1)));
  const least = amount(placed);
  return { least, most: placed.isExact ? least : amount(placed.possible), isCount: true };
};

/** The corners that diamonds and black cells cover, grouped by what is connected. */
export const chains = /* @__PURE__ */ p.formula((scene) => {
  const { corners } = scene;
  const topLefts = corners.maskOf(p.cornersAt(scene.get(p.clues).list(), scene));
  const outlines = new p.Links(topLefts.or(topLefts.beside(0, -1)), topLefts.or(topLefts.beside(-1, 0)));
  const links = p.Links.within(corners.all).touching(scene.get(diamonds)).or(outlines);
  return new p.Regions(links.ends(), links);
});
