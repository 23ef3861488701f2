// Upright and level bars through the middle of cells.
import * as p from "../../vocabulary.js";
import { Stroke, strokesIn } from "./stroke-planes.js";

export const BAR_GLYPHS: readonly [p.Glyph[], p.Glyph[]] = [
  [{ shape: "stroke", turn: 2, char: "│" }],
  [{ shape: "stroke", char: "─" }],
];

/** "-" may also repeat a question mark, so `answerOf` writes the last two. */
export const BAR_SYMBOLS = { "|": Stroke.first, "-": Stroke.second, "│": Stroke.first, "─": Stroke.second };

/** In a file, and in an answer, 1 is upright and 2 level. */
export const BAR_DIGITS = { 1: Stroke.first, 2: Stroke.second };

/** A note on each edge that no bar crosses. */
export const edgeCrosses = (frame = false): p.Code =>
  p.table(
    p.plane({ name: "crosses", role: "note", on: "edges", frame, look: { glyphs: { 1: [{ shape: "cross" }] } } }),
    "0 -1",
  );

export interface Bars {
  readonly upright: p.Fact<p.Mask>;
  readonly level: p.Fact<p.Mask>;
  readonly cells: p.Fact<p.Mask>;
  /** The neighbours that one bar runs through. */
  readonly links: p.Fact<p.Links>;
  /** The cells with a bar that runs along a `Direction`. */
  readonly along: (direction: number) => p.Fact<p.Mask>;
  /** For every bar, a measure meets a bound. */
  readonly every: (measure: p.Measure, bound: p.Bound) => p.Rule;
}

export function barsIn(plane: p.Plane, never?: p.Fact<p.Mask>): Bars {
  const [upright, level] = strokesIn(plane, never);
  const runs = [p.columnsOf(upright), p.rowsOf(level)];
  return {
    upright,
    level,
    cells: p.either(upright, level),
    links: p.formula(
      (scene) => new p.Links(p.Links.within(scene.get(level)).right, p.Links.within(scene.get(upright)).down),
    ),
    along: (direction) => (direction <= p.Direction.down ? upright : level),
    every: (measure, bound) => p.allOf(...runs.map((bars) => p.every(bars, measure, bound))),
  };
}

/** On how many sides a cell has a neighbour in the set for that `Direction`. */
export function sidesWith(cellsFor: (direction: number) => p.Fact<p.Mask>): p.Measure {
  const [first, ...others] = p.DIRECTIONS.map((direction) => p.towards(cellsFor(direction), direction));
  return p.howMany(first, ...others);
}
