// Balls that move in strokes, of which the first is as long as the ball's number and each next is one cell shorter.
import * as p from "../../vocabulary.js";
import { endsOfMoves } from "./moving.js";

const FLYING = 0;
const LANDING = 1;
const BEYOND = 2;

const stageAfter = /* @__PURE__ */ p.tabulated((firstStroke, steps) => {
  const left = (firstStroke * (firstStroke + 1)) / 2 - steps;
  if (left < 0) return BEYOND;
  const nextStroke = Math.floor(Math.sqrt(2 * left));
  return nextStroke * (nextStroke + 1) === 2 * left ? LANDING : FLYING;
});

/** The balls that `moved` moves. */
const departures = /* @__PURE__ */ (() => p.both(endsOfMoves(p.clues), p.clues))();

const unbranched = /* @__PURE__ */ p.formula((scene) => {
  const steps = scene.get(p.steps).sure;
  return steps.without(steps.touching(steps.withExits(p.Exits.fork)));
});

const flights = /* @__PURE__ */ p.stretches(unbranched, departures);

/** The cells that the balls pass, and the stage of each. As in pzprjs, the first stroke of a question mark outruns the board. */
const progress = /* @__PURE__ */ p.formula((scene) => {
  const { from, members, length } = scene.get(flights);
  const [cells, owners] = members;
  const rows = p.Column.indices(cells.length);
  const steps = rows.minus(rows.grouped("min", owners, length, 2 ** 30).at(owners));
  const numbers = scene.plane(p.numbers).atCells(from);
  return { cells, stages: stageAfter(numbers.below(0).choose(scene.grid.area, numbers).at(owners), steps) };
});

/** The cells where a stroke starts or ends. Until every line is decided, any that no ball has reached may become one. */
export const landings = /* @__PURE__ */ p.formula((scene) => {
  const [{ grid }, { cells, stages }, steps] = [scene, scene.get(progress), scene.get(p.steps)];
  const unreached = grid.maskOf(cells).not();
  const starts = scene.get(p.numbered).and(unreached).or(scene.get(departures));
  const sure = grid.maskOf(cells, stages.equals(LANDING)).or(starts);
  return steps.isExact ? sure : sure.upTo(sure.or(unreached)).orUnless(steps.undecided.any(), sure);
});

/** The cells that a ball reaches after its last stroke. */
export const overshot = /* @__PURE__ */ p.formula((scene) => {
  const { cells, stages } = scene.get(progress);
  return scene.grid.maskOf(cells, stages.equals(BEYOND));
});
