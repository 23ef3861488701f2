// Portals: two cells with the same number, between which the loop jumps.
import * as p from "../../vocabulary.js";
import { passed, stepsAvoiding } from "./loops.js";

/** For each numbered cell, the other with its number; -1 unless there is exactly one. */
const partners = /* @__PURE__ */ p.formula((scene) => {
  const cells = scene.get(p.positive()).list();
  const numbers = scene.plane(p.numbers).atCells(cells);
  const firsts = numbers.firstAlike(numbers);
  const overAlike = (values: p.Column): p.Column => values.grouped("sum", firsts, cells.length, 0).at(firsts);
  const isPaired = overAlike(cells.and(0).plus(1)).equals(2);
  return { cells, others: isPaired.choose(overAlike(cells).minus(cells), -1).on(scene.grid) };
});

export const paired = /* @__PURE__ */ p.formula((scene) => {
  const { cells, others } = scene.get(partners);
  return scene.grid.maskOf(cells, others.above(-1));
});

export const unpaired = /* @__PURE__ */ p.except(p.positive(), paired);

/** The steps of the loop, where a portal takes one line and any other cell two. */
export const portalSteps = /* @__PURE__ */ (() =>
  stepsAvoiding(p.either(p.either(p.holeCells, passed), p.both(paired, p.visited))))();

/** For the exits of two portals, each a single bit: whether the line leaves one in another direction than it entered the other. */
const isDeflected = /* @__PURE__ */ p.tabulated((one, other) => {
  const areSingle = (p.Exits.one >> one) & (p.Exits.one >> other) & 1;
  return -(areSingle & ~(p.Exits.straight >> (one | other)));
});

/** Where both portals of a pair have one line, those lie on opposite sides. */
export const keepsDirection = (): p.Rule =>
  p.noneOf(
    p.formula((scene) => {
      const [{ cells, others }, steps] = [scene.get(partners), scene.get(p.steps)];
      const exitsAt = (some: p.Column): p.Column => steps.exitsAt(some.max(0).on(scene.grid));
      return scene.grid.maskOf(cells, isDeflected(exitsAt(cells), exitsAt(others)).and(others.above(-1)));
    }),
  );

/** The lines and the jumps all hang together. It marks the lines that can no longer join the longest. */
export function oneLoopThroughPortals(): p.Rule {
  const linesFact = p.regionsOf(p.either(p.endsOf(portalSteps), paired), portalSteps);
  const isCutOff: p.Measure = (_, scene) => {
    const [lines, { cells, others }] = [scene.get(linesFact), scene.get(partners)];
    const { possible } = lines;
    const joined = p.Column.indices(possible.length).joined(possible.idsAt(cells), possible.idsAt(others));
    const loops = lines.fromPossible(joined);
    const sizes = lines.counts(lines.members).grouped("sum", loops, possible.length, 0).at(loops);
    const longest = sizes.equals(sizes.total("max", 0)).choose(loops, possible.length).total("min", possible.length);
    return p.exact(loops.differs(longest));
  };
  return p.every(linesFact, isCutOff, 0);
}
