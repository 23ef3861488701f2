// Areas of the four triangles of each cell. They lie on a grid of three by three points to a cell, each in the middle
// of its side. There two triangles share a side exactly if their points touch, and areas keep their shapes.
import * as p from "../../vocabulary.js";

/** Where the point of each triangle lies from that of its cell's middle, in the order of their planes. */
const OFFSETS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

const points = p.formula((scene) => {
  const { grid } = scene;
  const fine = grid.thirds();
  const cells = p.Column.indices(grid.area).on(grid);
  const rows = p.row(p.placesAt(cells), scene).least;
  const middles = rows.times(grid.width).times(6).plus(cells.times(3)).plus(fine.width).plus(1).on(fine);
  const sides = OFFSETS.map(([dx, dy]) =>
    (dy < 0 ? middles.minus(fine.width) : dy > 0 ? middles.plus(fine.width) : middles.plus(dx)).on(fine),
  );
  return { fine, cells, sides };
});

/** For each of the four triangles, the cells in which it belongs to a set. */
type Quarters = readonly p.Fact<p.Mask>[];

function pointsOf(quarters: Quarters): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const { fine, sides } = scene.get(points);
    const masks = quarters.map((cells) => scene.get(cells));
    const spread = (some: p.Mask[]): p.Mask =>
      some.map((cells, i) => fine.maskOf(sides[i].at(cells.list()))).reduce((all, next) => all.or(next));
    const sure = spread(masks);
    return masks.every(({ isExact }) => isExact) ? sure : sure.upTo(spread(masks.map(({ possible }) => possible)));
  });
}

/** For each of the four triangles, its area in every cell, or -1. */
const idsOf = (scene: p.Scene, areas: p.Regions): p.Column[] =>
  scene.get(points).sides.map((side) => areas.idsAt(side));

/** The groups of some triangles that are connected through their sides. Each marks the cells that it lies in. */
export function quarterAreas(quarters: Quarters): p.Fact<p.Places> {
  const areas = p.finished(p.chainsOf(pointsOf(quarters)));
  return p.formula((scene) => {
    const places = scene.get(areas);
    const { length, regions } = places;
    const paint: p.Places["paint"] = (brush) =>
      idsOf(scene, regions!).forEach((ids) => brush.ownedBy(ids).points(scene.get(points).cells));
    // All the areas, finished or not.
    return { length, regions, cells: () => places.cells(), paint };
  });
}

/** The cells that have one of some triangles. */
export const withAnyQuarter = (quarters: Quarters): p.Fact<p.Mask> =>
  quarters.reduce((some, next) => p.either(some, next));

/** How many clues an area holds. */
export const quarterClues = p.count(pointsOf(p.quarterNumbers.planes.map((plane) => p.filled(plane))));

/** An area's greatest number, if it has one above 0. */
export const quarterNumber: p.Measure = ({ regions, length }, scene) => {
  const greatest = p.quarterNumbers.planes
    .map((plane, i) => {
      const numbers = scene.plane(plane);
      const cells = numbers.filled().list();
      return numbers.atCells(cells).grouped("max", regions!.idsAt(scene.get(points).sides[i].at(cells)), length, 0);
    })
    .reduce((some, next) => some.max(next));
  return p.exact(greatest, greatest.above(0));
};

/** 1 if a finished area shares a point with another of its shape, and else 0. */
export const touchesTwin: p.Measure = (places, scene) => {
  const shapes = p.shape(places, scene);
  const kinds = shapes.least.and(shapes.applies);
  const [up, left, right, down] = idsOf(scene, places.regions!);
  // The two triangles at a corner of a cell share a side, so at most one area lies there.
  const [topLeft, topRight, bottomLeft, bottomRight] = [up.max(left), up.max(right), down.max(left), down.max(right)];
  const { cells } = scene.get(points);
  const [after, below] = [cells.step(p.Direction.right), cells.step(p.Direction.down)];
  const belowAfter = after.at(below);
  const pairs = [
    [up, down],
    [left, right],
    [topRight, topLeft.at(after)],
    [bottomRight, bottomLeft.at(after)],
    [bottomLeft, topLeft.at(below)],
    [bottomRight, topRight.at(below)],
    [bottomRight, topLeft.at(belowAfter)],
    [bottomLeft.at(after), topRight.at(below)],
  ];
  const hasTwin = pairs.reduce((some, [a, b]) => {
    const areTwins = kinds.at(a, 0).equals(kinds.at(b, 0)).and(a.differs(b));
    const truths = areTwins.and(1);
    return some.put(areTwins.choose(a, -1), truths).put(areTwins.choose(b, -1), truths);
  }, kinds.and(0));
  // Kinds count from 1, and an area that may yet grow has none.
  return p.exact(hasTwin.min(kinds));
};
