// The beams of Kin-Kon-Kan, which run from one place outside the grid to another.
import * as p from "../../vocabulary.js";
import { mirrorPlane } from "./beam-clues.js";
import { sidesOfCells } from "./cell-sides.js";
import { strokesIn } from "./stroke-planes.js";

const [falling, rising] = /* @__PURE__ */ strokesIn(mirrorPlane);

export const mirrors = /* @__PURE__ */ p.either(falling, rising);

/** A row for each place outside. A beam is the first of its two ends, and counts once no mirror can come into its way. */
interface Beams extends p.Places {
  readonly farEnds: p.Column;
  readonly reflections: p.Column;
  /** For each cell, the two beams that pass it, or -1 for light that goes round in a ring. */
  readonly passing: p.Column[];
  /** The cells that a beam or a ring passes whose way is still open. */
  readonly inDoubt: p.Mask | undefined;
}

export const beams = /* @__PURE__ */ p.formula((scene): Beams => {
  const [cells, ends, placed] = [scene.grid.all.list(), scene.outside.all.list(), scene.get(mirrors)];
  const [nodes, [top, bottom, left, right]] = sidesOfCells(scene);
  const [isMirror, falls] = [placed.at(cells), scene.get(falling).at(cells)];
  // Two ways lead through each cell: one from its top, and one from another side.
  const other = isMirror.choose(bottom, left);
  const ways = nodes
    .joined(top, isMirror.choose(falls.choose(right, left), bottom))
    .joined(other, falls.choose(left, right));
  const [owners, halves] = [ways.at(ends), [ways.at(top), ways.at(other)]];
  const passing = halves.map((way) => way.below(ends.length).choose(way, -1));
  const tally = (truths: p.Column): p.Column =>
    p.Column.sum(halves.map((way) => truths.and(1).grouped("sum", way, nodes.length, 0)));

  // A room that has its mirror gets no other.
  const open = placed.isExact
    ? undefined
    : tally(placed.undecided.without(scene.get(p.rooms).meeting(placed)).at(cells));
  return {
    ...{ cells: () => ends, length: ends.length, passing },
    applies: owners.equals(ends).and(open?.at(ends).equals(0)),
    farEnds: ends.grouped("max", owners, ends.length, 0).on(scene.outside),
    reflections: tally(isMirror).at(ends),
    inDoubt: open && scene.grid.maskWhere(open.at(halves[0]).or(open.at(halves[1])).above(0)),
    paint(brush) {
      brush.ownedBy(owners).points(ends);
      for (const beam of passing) brush.ownedBy(beam).points(cells);
    },
  };
});

export const reflections: p.Measure = (_, scene) => ({ ...p.exact(scene.get(beams).reflections), isCount: true });

/** A measure of a beam's first end, and the same of its other. */
export function atEnds(measure: p.Measure): [p.Measure, p.Measure] {
  return [measure, (_, scene) => measure(p.placesAt(scene.get(beams).farEnds), scene)];
}

/** The cells that the beams pass for which a measure is above 0. */
export function litBy(measure: p.Measure): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const found = scene.get(beams);
    const shines = measure(found, scene).least;
    const lit = scene.grid.maskWhere(shines.at(found.passing[0], 0).or(shines.at(found.passing[1], 0)).above(0));
    return found.inDoubt ? lit.without(found.inDoubt).upTo(lit.or(found.inDoubt)) : lit;
  });
}
