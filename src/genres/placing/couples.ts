// Pairs of cells in one row or column, and the rules of the genres whose rooms each hold one half of a pair.
import * as p from "../../vocabulary.js";

/** A place for each pair: its cell, and that cell's mate. */
export interface Couples extends p.Places {
  readonly mates: p.Column;
}

export const couplesOf = (cells: p.Column, mates: p.Column, applies: p.Column): Couples => ({
  ...p.placesAt(cells),
  mates,
  applies,
  paint: (brush) => [cells, mates].forEach((some) => brush.points(some)),
});

/** For each of some cells, the nearest other of `targets` in a `Direction`, or -1. */
export function nearest(scene: p.Scene, cells: p.Column, targets: p.Fact<p.Mask>, way: number): p.Column {
  const { least, applies } = p.ofNext(targets, way, (found) => p.exact(found.cells()))(p.placesAt(cells), scene);
  return applies!.choose(least, -1);
}

/** How many cells lie between the two of a pair. */
export const cellsBetween =
  (couples: p.Fact<Couples>): p.Measure =>
  (places, scene) => {
    const mates = p.placesAt(scene.get(couples).mates.max(0).on(scene.grid));
    const [down, across] = [p.row, p.column].map((axis) => axis(mates, scene).least.minus(axis(places, scene).least));
    const steps = down.plus(across);
    return { ...p.exact(steps.max(steps.times(-1)).minus(1)), isCount: true };
  };

const neighbouringRooms = /* @__PURE__ */ p.touching(p.rooms);

/** No pair lies in two rooms that share a side. */
function noneInNeighbouringRooms(couples: p.Fact<Couples>): p.Rule {
  const areNeighbours: p.Measure = (places, scene) => {
    const [rooms, { a, b }] = [scene.get(p.rooms), scene.get(neighbouringRooms)];
    const [own, other] = [places.cells(), scene.get(couples).mates].map((cells) => rooms.idsAt(cells));
    // The neighbours and then the pairs go in one list, where a pair is found by the first row that is like it.
    const [lower, higher] = p.stacked([a.min(b), a.max(b)], [own.min(other), own.max(other)]);
    const firsts = lower.firstAlike(higher);
    return p.exact(firsts.at(p.Column.indices(own.length).plus(a.length)).below(a.length).and(1));
  };
  return p.every(couples, areNeighbours, 0);
}

/** The rules of such a genre, around those that are its own. */
export const distantCouples = (
  placed: p.Fact<p.Mask>,
  couples: p.Fact<Couples>,
  ownRules: Record<string, p.Rule>,
): Record<string, p.Rule> => ({
  bkNumGe2: p.atMostOneIn(p.rooms, placed),
  arAdjPair: noneInNeighbouringRooms(couples),
  ...ownRules,
  bkNoNum: p.eachHolds(p.rooms, placed),
});
