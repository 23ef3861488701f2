// Pairs of regions, and the ways in which two can be alike.
import { Column } from "../engine/column.js";
import { Links } from "../engine/links.js";
import { op, word } from "../engine/machine.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { formula, type Fact } from "../facts/fact.js";
import { exact, type Measure } from "./measure.js";
import { closedAmong, placesIn, regionsIn, together, type Places, type Subject } from "./places.js";
import { size } from "./regions.js";
import { firstAlike } from "./selections.js";

/** Pairs of regions. One may stand more than once. */
export interface Pairs {
  /** The regions that they are drawn from. */
  readonly among: Places;
  /** @internal */
  readonly a: Column;
  /** @internal */
  readonly b: Column;
  /** @internal Which pairs count. By default, all. */
  readonly applies?: Column;
}

/** For each pair, whether its regions are surely alike, and whether they surely differ. */
export interface Comparison {
  readonly same: Column;
  readonly differ: Column;
}

export interface Comparer {
  compare(pairs: Pairs, scene: Scene): Comparison;
}

/** Two regions are alike if a measure gives them the same amount, or by a comparison of its own. */
export type Likeness = Measure | Comparer;

export function compare(pairs: Pairs, scene: Scene, likeness: Likeness): Comparison {
  if ("compare" in likeness) return likeness.compare(pairs, scene);
  const { a, b } = pairs;
  const { least, most, applies } = likeness(pairs.among, scene);
  const known = together(pairs.applies, applies?.at(a, 0), applies?.at(b, 0));
  const same = least.at(a).equals(most.at(b));
  if (least === most) return { same: same.and(known), differ: same.equals(0).and(known) };
  const differ = least
    .at(a)
    .above(most.at(b))
    .or(least.at(b).above(most.at(a)));
  return { same: same.and(least.at(b).equals(most.at(a))).and(known), differ: differ.and(known) };
}

function compareShapes(pairs: Pairs, scene: Scene, asPlaced: number): Comparison {
  const { among, a, b, applies } = pairs;
  const closed = closedAmong(among);
  const known = together(applies, closed?.at(a, 0), closed?.at(b, 0));
  const { measured } = regionsIn(among);
  const same = a.alike(op(Op.COMPARE_SHAPES, measured, a.pointer, b.pointer, known?.pointer ?? 0, asPlaced));
  const differ = known?.without(same) ?? same.equals(0);
  // Until then their sizes may tell them apart.
  return { same, differ: closed ? differ.or(compare(pairs, scene, size).differ) : differ };
}

const kinds: Measure = (places) => {
  const known = together(places.applies, closedAmong(places));
  const regions = regionsIn(places);
  return exact(regions.column(op(Op.KINDS, regions.measured, known?.pointer ?? 0)), known);
};

/** A finished region's shape, however it is turned or mirrored. */
export const shape: Measure & Comparer = /* @__PURE__ */ Object.assign(kinds, {
  compare: (pairs: Pairs, scene: Scene) => compareShapes(pairs, scene, 0),
});

/** A finished region's shape exactly as it lies. */
export const shapeAsPlaced: Comparer = { compare: (pairs, scene) => compareShapes(pairs, scene, 1) };

/** Two regions are alike if a measure's amounts, which must be final, differ by 1. */
export function oneApart(measure: Measure): Comparer {
  return {
    compare({ among, a, b, applies: counts }, scene) {
      const { least, applies } = measure(among, scene);
      const known = together(counts, applies?.at(a, 0), applies?.at(b, 0));
      const difference = least.at(a).minus(least.at(b));
      const same = difference.equals(1).or(difference.equals(-1));
      return { same: same.and(known), differ: same.equals(0).and(known) };
    },
  };
}

function contacts(subject: Subject, how: number, starts: (regions: Regions) => Links): Fact<Pairs> {
  return formula((scene) => {
    const among = placesIn(scene, subject);
    const regions = regionsIn(among);
    const { right, down } = starts(regions);
    const found = op(Op.CONTACTS, regions.pointer, right.pointer, down.pointer, how, among.applies?.pointer ?? 0);
    const a = new Column(word(found, 0));
    return { among, a, b: a.alike(word(found, 1)) };
  });
}

/** The regions that share a side. With `self`, also a region that meets itself across a wall. */
export function touching(regions: Subject, { self = false } = {}): Fact<Pairs> {
  return contacts(regions, 2 * +self, ({ members, links }) => Links.within(members.sure).without(links));
}

/** The blocks that touch at a corner. */
export function touchingAtCorners(regions: Subject): Fact<Pairs> {
  return contacts(regions, 1, ({ members: { sure } }) => {
    const bottoms = sure.without(sure.beside(0, 1));
    return new Links(bottoms.and(sure.beside(-1, 1)), bottoms.and(sure.beside(1, 1)));
  });
}

/** Where an outer region meets exactly two inner regions, those two. */
export function twoParts(outer: Fact<Regions>, inner: Fact<Regions>): Fact<Pairs> {
  return formula((scene) => {
    const parts = scene.get(outer).parts(scene.get(inner));
    return {
      among: placesIn(scene, inner),
      a: parts.column(0),
      b: parts.column(1),
      applies: parts.column(-1).equals(2),
    };
  });
}

/** Each region that agrees with an earlier one in a measure, and the first such. */
export function sharing(subject: Subject, measure: Measure): Fact<Pairs> {
  return formula((scene) => {
    const among = placesIn(scene, subject);
    const [a] = firstAlike(among, scene, [measure]);
    const b = Column.indices(among.length);
    return { among, a, b, applies: a.differs(b) };
  });
}

/** The pairs that are surely alike in all these ways. */
export function whereAlike(pairsFact: Fact<Pairs>, ...likenesses: Likeness[]): Fact<Pairs> {
  return formula((scene) =>
    likenesses.reduce(
      (pairs, likeness) => ({ ...pairs, applies: compare(pairs, scene, likeness).same }),
      scene.get(pairsFact),
    ),
  );
}
