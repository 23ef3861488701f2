// On fire, arcs say which of a cell's lines join. They mean nothing elsewhere.
import * as p from "../../vocabulary.js";
import type { Bends } from "./strands.js";
import { coloured as fire } from "./terrain.js";

/** The line from above turns to the left, and the one from below to the right. */
export const RISING = 1;
/** The other way round. */
export const FALLING = 2;
/** The lines in the cell are not joined yet. */
export const LOOSE = 3;

/** Each is drawn as the mirror that would turn the lines so. */
export const arcs = /* @__PURE__ */ ((): p.Plane => {
  const mirror = (turn: number): p.Glyph[] => [{ shape: "stroke", turn, size: 0.9, weight: 0.07, tone: "ink" }];
  const gap: p.Glyph[] = [{ shape: "circle", tone: "paper", size: 0.4 }];
  const glyphs = { [RISING]: mirror(3), [FALLING]: mirror(1), [LOOSE]: gap };
  return p.plane({ name: "arcs", role: "answer", max: LOOSE, look: { glyphs } });
})();

export const arcTokens = /* @__PURE__ */ p.alphabet(arcs, "ABC", RISING);

/** The arcs of a turn between two `Direction`s. */
export function arcsBetween(one: number, other: number): number {
  // Up and left are odd.
  return (one ^ other) & 1 ? FALLING : RISING;
}

const marked = (least: number, most = least): p.Fact<p.Mask> =>
  p.formula((scene) => scene.plane(arcs).between(least, most).and(scene.get(fire)));

const [rising, falling, loose, anyArcs] = [marked(RISING), marked(FALLING), marked(LOOSE), marked(RISING, LOOSE)];

export const withArcs = /* @__PURE__ */ p.both(fire, /* @__PURE__ */ p.filled(arcs));
/** So far. */
export const withoutArcs = /* @__PURE__ */ p.not(anyArcs);
export const bends = /* @__PURE__ */ p.formula((scene): Bends => [scene.get(rising), scene.get(falling)]);

/** The cells that may yet come to have four lines, and have fewer. */
const opening = /* @__PURE__ */ p.formula((scene) => {
  const steps = scene.get(p.steps);
  return steps.possible.withExits(p.Exits.four).without(steps.withExits(p.Exits.four));
});

/** Loose arcs are how a double turn begins, so they offend only where none can come. */
export const looseArcs = /* @__PURE__ */ p.formula((scene) =>
  scene.unfinished ? scene.get(loose).without(scene.get(opening)) : scene.get(loose),
);

/** The cells of fire that a line passes without arcs. On an unfinished board, only those where none would fit. */
export const unbent = /* @__PURE__ */ p.formula((scene) => {
  const [steps, { straight, turn, three, four }] = [scene.get(p.steps), p.Exits];
  const passed = scene.unfinished
    ? steps.withExits(straight).without(scene.get(opening))
    : steps.withExits(straight | turn | three | four);
  return passed.and(scene.get(fire)).and(scene.get(withoutArcs));
});

/** The cells that hold two strands. On an unfinished board, not those whose arcs are still open. */
export const partings = /* @__PURE__ */ p.formula((scene) => {
  const forks = scene.get(p.steps).withExits(p.Exits.fork);
  if (!scene.unfinished) return forks;
  return forks.without(scene.get(withArcs).undecided).without(scene.get(loose).and(scene.get(opening)));
});

/** The cells of fire with four lines, by the arcs that leave their middle inside the loop. A cell is in neither while that is open. */
export const fittingBends = /* @__PURE__ */ p.formula((scene): Bends => {
  const { grid } = scene;
  const steps = scene.get(p.steps);
  const upward = steps.down.beside(0, -1);
  // The top left corner of a cell is inside if an odd count of lines goes up to its left.
  const cells = upward.list();
  const rows = p.row(p.placesAt(cells), scene).least;
  const indices = p.Column.indices(cells.length);
  const toLeft = indices.minus(indices.grouped("min", rows, grid.height, cells.length).at(rows));
  const inside = grid.maskOf(cells, toLeft.and(1).equals(1));
  let doubled = steps.withExits(p.Exits.four).and(scene.get(fire));
  if (!steps.isExact) doubled = doubled.without(scene.get(p.rowsOf(p.allCells)).meeting(upward.undecided));
  return [doubled.without(inside), doubled.and(inside)];
});

export const doubleTurnsOutside = /* @__PURE__ */ p.formula((scene) => {
  const [needRising, needFalling] = scene.get(fittingBends);
  return needRising.and(scene.get(falling)).or(needFalling.and(scene.get(rising)));
});
