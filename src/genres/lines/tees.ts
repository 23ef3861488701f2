// T-junctions in the white cells, as points of the surround, and the black cells that they join.
import * as p from "../../vocabulary.js";
import { patternsOf } from "./cell-shapes.js";
import { frameSteps, linePlane, linesThroughFrame } from "./frame-lines.js";

export const white = /* @__PURE__ */ (() => p.inSurround(p.not(p.clues)))();
const cells = /* @__PURE__ */ p.inSurround(p.allCells);

// Three lines are final, as a fourth would be wrong.
const whiteWith = (exits: number): p.Fact<p.Mask> => p.both(white, p.withExits(frameSteps, exits));

export const tees = /* @__PURE__ */ (() => whiteWith(p.Exits.three))();

/** The junctions that face each of the four ways. */
export const teesByFacing = (): p.Fact<p.Mask>[] => patternsOf(p.Exits.three).map((ways) => whiteWith(1 << ways));

/** The cell next to each in a direction. Beyond the frame, pzprjs takes the index of the place outside for that of a cell. */
function nextAsInPzprjs(places: p.Places, scene: p.Scene, direction: number): p.Column {
  const { width, height } = scene.grid;
  const line = (direction > p.Direction.down ? p.row : p.column)(places, scene).least;
  const outside = [width, width, height].slice(0, direction - 1).reduce((index, side) => index.plus(side), line);
  const next = places.cells().step(direction);
  return next.below(0).choose(outside, next);
}

/** For a cell: other than 0 if two of the junctions that join it face the same way. */
export const repeatedFacings: p.Measure = (places, scene) => {
  const points = scene.get(cells).list();
  const exits = scene.get(frameSteps).exitsAt(points);
  // A junction's open side is one bit, so a sum of them differs from their union just if one repeats.
  const openSides = scene.get(tees).at(points).and(15).without(exits);
  const own = exits.at(places.cells());
  const joined = p.DIRECTIONS.map((way) => own.and(1 << (way - 1)).above(0));
  const sides = p.DIRECTIONS.map((way, i) => openSides.at(nextAsInPzprjs(places, scene, way), 0).and(joined[i]));
  return {
    ...p.exact(p.Column.sum(sides).minus(sides.reduce((union, side) => union.or(side)))),
    paint: (brush) => p.DIRECTIONS.forEach((way, i) => brush.points(joined[i].choose(places.cells().step(way), -1))),
  };
};

/** Either button draws lines, each with a white cell at one end at least, and none crosses an edge out. */
export function lineLayer(): p.Layer {
  const barred: p.EdgeTest = (scene, edge) =>
    p.cellsBeside(scene, edge).every((cell) => cell < 0 || p.clues(scene).has(cell));
  const usual = p.drawsLines({ plane: linePlane, barred, bare: () => true });
  const stroke: p.Gestures["stroke"] = (hand) => {
    hand.isRight = false;
    usual.stroke(hand);
  };
  return linesThroughFrame({ ...usual, stroke });
}
