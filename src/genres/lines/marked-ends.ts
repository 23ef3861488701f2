// What the genres share whose one line runs from S to G, which both formats give by their coordinates.
import * as p from "../../vocabulary.js";
import { byCoordinates } from "./coordinates.js";

/** A bit each, as they share the only cell of the smallest board. */
export const START = 1;
export const GOAL = 2;

const letter = (text: string): p.Glyph[] => [{ shape: "text", text, size: 0.42, at: [-0.24, -0.22] }];

const plane = /* @__PURE__ */ (() =>
  p.plane({ name: "ends", max: 3, look: { glyphs: { 1: letter("S"), 2: letter("G"), 3: letter("SG") } } }))();

export const terminals = /* @__PURE__ */ p.filled(plane);

/** Whether a cell is the `START`, or the `GOAL`. */
export const isAt = (scene: p.Scene, cell: number, end: number): boolean => (scene.plane(plane).at(cell) & end) !== 0;

export const cellsAt = (scene: p.Scene, end: number): p.Mask =>
  scene.plane(plane).among((1 << end) | (1 << (START | GOAL)));

export const endsLayer = (): p.Layer =>
  byCoordinates(plane, {
    bits: [START, GOAL],
    usual: ({ cols, rows }) => [0, (cols | rows) & 1 ? rows - 1 : 0, cols - 1, 0],
    names: "S and G",
    oneOfEach: "one S and one G",
  });

/** The line neither forks nor runs on through S or G. */
export const singleLine = (): Record<string, p.Rule> => ({
  ...p.noForks(p.steps),
  haisuSG: p.noExits(p.steps, p.Exits.through, terminals),
});

/** There is one S, and one G in another cell. */
export function oneOfEachEnd(): p.Rule {
  const [start, goal] = [START, GOAL].map((end) => p.cellsWith(plane, end));
  const extra = p.except(
    terminals,
    p.either(p.both(start, p.lastOf(start, "first")), p.both(goal, p.lastOf(goal, "last"))),
  );
  return p.allOf(p.someOf(start), p.someOf(goal), p.noneOf(extra));
}

const forks = /* @__PURE__ */ p.formula((scene) => scene.get(p.steps).withExits(p.Exits.fork));

/** The cells of a line in order, from one of its ends to the other or to the first fork. */
export function lineFrom(scene: p.Scene, end: number): number[] {
  const [steps, stops] = [p.steps(scene), forks(scene)];
  const { points } = p.walk(
    steps,
    end,
    p.DIRECTIONS.find((way) => steps.has(end, way))!,
  );
  const fork = points.findIndex((cell) => stops.has(cell));
  if (fork >= 0) points.length = fork + 1;
  points.unshift(end);
  return points;
}
