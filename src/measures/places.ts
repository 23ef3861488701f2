// The places that a rule goes through: cells, regions, pairs of regions or stretches of line.
import type { Brush } from "../engine/brush.js";
import { Column } from "../engine/column.js";
import type { Operand } from "../engine/machine.js";
import { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";

/** Some places, each of which is a row in the columns that measures give for them. */
export interface Places {
  /** A cell of each: its own, or its first. */
  cells(): Column;
  /** @internal */
  readonly length: Operand;
  /** @internal Which rows count. By default, all. */
  readonly applies?: Column;
  /** @internal If they are regions. */
  readonly regions?: Regions;
  /** @internal Whether those that count can no longer change. */
  readonly areFinished?: boolean;
  /** @internal */
  paint(brush: Brush): void;
}

/** Cells, regions, or a selection of either. */
export type Subject = Fact<Mask | Regions | Places>;

/** A column of points as places that mark nothing, to take a measure there. */
export const placesAt = (points: Column): Places => ({ cells: () => points, length: points.length, paint() {} });

function cellPlaces(mask: Mask): Places {
  const cells = mask.list();
  return { cells: () => cells, length: cells.length, paint: (brush) => brush.points(cells) };
}

export function regionPlaces(regions: Regions): Places {
  return {
    cells: () => regions.fields(Op.FIRST),
    length: regions.length,
    regions,
    paint: (brush) => brush.regions(regions),
  };
}

export function placesIn(scene: Scene, subject: Subject): Places {
  const found = scene.get(subject);
  return found instanceof Mask ? cellPlaces(found) : found instanceof Regions ? regionPlaces(found) : found;
}

/** @internal */
export function regionsIn({ regions }: Places): Regions {
  if (regions) return regions;
  throw new TypeError("this measures regions; for the region of a cell, use ofRegion");
}

/** The rows that are true in all these columns. An absent one is true everywhere. */
export function together(...truths: (Column | undefined)[]): Column | undefined {
  return truths.reduce((some, next) => some?.and(next) ?? next, undefined);
}

export function restricted(places: Places, truths: Column | undefined): Places {
  return { ...places, applies: together(places.applies, truths) };
}

/** The regions that can no longer grow; undefined if that is all of them. */
export function closedAmong(places: Places): Column | undefined {
  const regions = regionsIn(places);
  if (regions.isExact || places.areFinished) return undefined;
  return regions.fields(Op.SIZE).equals(regions.fromPossible(regions.possible.fields(Op.SIZE)));
}

/** @internal */
export const everyRow = ({ length }: Pick<Places, "length">): Column => Column.indices(length).above(-1);
