// Measures of a cell's arms: the straight lines that leave it, as far as the next turn.
import * as p from "../../vocabulary.js";
import { passed, stepsAvoiding } from "./loops.js";

const steps = /* @__PURE__ */ stepsAvoiding(passed);
const levelLines = /* @__PURE__ */ p.rowsOf(p.visited, p.steps);
const uprightLines = /* @__PURE__ */ p.columnsOf(p.visited, p.steps);

/** The cells where the loop turns, and where it goes straight on. The genre must forbid branches and crossings. */
export const turning = /* @__PURE__ */ p.withExits(steps, p.Exits.turn);
export const goingStraight = /* @__PURE__ */ p.withExits(steps, p.Exits.straight);

/** How many steps an arm has. It takes a cell with two steps as final: the genre must forbid branches. */
export const arm = (direction: number): p.Measure => p.reach(steps, direction);

/** The same length, which also marks some straight lines through the cell: by default, both. */
export function markingLines(length: p.Measure, lines = [levelLines, uprightLines]): p.Measure {
  return (places, scene) => ({
    ...length(places, scene),
    isCount: true,
    paint: (brush) => lines.forEach((line) => brush.regions(scene.get(line), scene.get(line).idsAt(places.cells()))),
  });
}

/** An arm that marks the whole straight line that it is part of. */
export const markedArm = (direction: number): p.Measure =>
  markingLines(arm(direction), [direction > p.Direction.down ? levelLines : uprightLines]);

/** One of the two ways in which a straight line can run through a cell. */
export interface Axis {
  /** The arm to the left, or upwards. It marks the whole line. */
  readonly back: p.Measure;
  readonly forth: p.Measure;
  /** Both together. */
  readonly length: p.Measure;
}

/** The horizontal axis and the vertical one. */
export function axes(): [level: Axis, upright: Axis] {
  const axis = (back: number, line: p.Fact<p.Regions>): Axis => ({
    back: markedArm(back),
    forth: arm(p.opposite(back)),
    length: markingLines(p.sum(arm(back), arm(p.opposite(back))), [line]),
  });
  return [axis(p.Direction.left, levelLines), axis(p.Direction.up, uprightLines)];
}
