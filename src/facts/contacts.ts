import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Values } from "../engine/values.js";
import { fact, type Fact } from "./fact.js";

/** Which regions touch. */
export interface Contacts {
  readonly regions: Regions;
  /** Two regions for each contact. A pair may stand more than once. */
  readonly pairs: readonly number[];
}

/** Adds the regions of each cell of `cells` and of the cell `step` further on. */
function addPairs(
  pairs: number[],
  lastMet: Values,
  regions: Regions,
  cells: Mask,
  step: number,
  withSelf: boolean,
): void {
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
    const a = regions.at(cell);
    const b = regions.at(cell + step);
    // Two regions mostly touch along several cells, and rules are spared most of those repeats.
    if ((a === b && !withSelf) || lastMet.at(a) === b) continue;
    lastMet.set(a, b);
    pairs.push(a, b);
  }
}

/** The regions that share a side. With `self`, also a region that meets itself across a wall. */
export function sideContacts(regionsFact: Fact<Regions>, { self = false } = {}): Fact<Contacts> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const { members, links } = regions;
    const pairs: number[] = [];
    const lastMet = scene.table(regions.count + 1);
    addPairs(pairs, lastMet, regions, members.and(members.beside(1, 0)).without(links.right), 1, self);
    addPairs(pairs, lastMet, regions, members.and(members.beside(0, 1)).without(links.down), scene.cols, self);
    return { regions, pairs };
  });
}

/** The blocks that touch at a corner. */
export function cornerContacts(regionsFact: Fact<Regions>): Fact<Contacts> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const members = regions.members.sure;
    const pairs: number[] = [];
    const lastMet = scene.table(regions.count + 1);
    const bottoms = members.without(members.beside(0, 1));
    for (const dx of [-1, 1])
      addPairs(pairs, lastMet, regions, bottoms.and(members.beside(dx, 1)), scene.cols + dx, false);
    return { regions, pairs };
  });
}
