// The beams of Kin-Kon-Kan, which run from one place outside the grid to another.
import * as p from "../../vocabulary.js";
import { mirrorPlane } from "./beam-clues.js";
import { partnersOf, sidesOf } from "./cell-sides.js";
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

/** The place outside the grid that lies beside a cell of the frame. */
function placeBeside(scene: p.Scene, cells: p.Column, direction: number): p.Column {
  const { width, height } = scene.grid;
  const line = (direction <= p.Direction.down ? p.column : p.row)(p.placesAt(cells), scene).least;
  return [width, width, height].slice(0, direction - 1).reduce((place, side) => place.plus(side), line);
}

export const beams = /* @__PURE__ */ p.formula((scene): Beams => {
  const [ends, placed] = [scene.outside.all.list(), scene.get(mirrors)];
  const sides = sidesOf(scene, ends.length, (cells, direction) => placeBeside(scene, cells, direction));
  const { cells, ofCells, apart } = sides;
  const [top, bottom, left, right] = ofCells;
  const [withTop, withBottom] = partnersOf(sides, scene.get(falling), scene.get(rising));
  const isMirror = placed.at(cells);
  const other = isMirror.choose(bottom, left);
  const ways = apart.joined(top, isMirror.choose(withTop, bottom)).joined(other, isMirror.choose(withBottom, right));
  const [owners, halves] = [ways.at(ends), [ways.at(top), ways.at(other)]];
  const passing = halves.map((way) => way.below(ends.length).choose(way, -1));
  const tally = (truths: p.Column): p.Column =>
    halves.map((way) => truths.and(1).grouped("sum", way, apart.length, 0)).reduce((a, b) => a.plus(b));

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
