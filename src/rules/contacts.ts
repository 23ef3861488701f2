import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import type { Contacts } from "../facts/contacts.js";
import type { Fact } from "../facts/fact.js";
import { certain, onceDecided, type Rule } from "./rule.js";

/** Prepares a test of whether two regions are surely alike. */
export type Likeness = (regions: Regions, scene: Scene) => (a: number, b: number) => boolean;

/**
 * Alike in shape: with rotations and reflections, or `asPlaced`. With `size`, only regions of that
 * size compare; a genre that gives it must forbid larger ones, as these then count as finished.
 */
export function sameShape({ size, asPlaced = false }: { size?: number; asPlaced?: boolean } = {}): Likeness {
  return (regions) => (a, b) =>
    (size ? regions.size(a) === size : regions.closed(a) && regions.closed(b)) &&
    (asPlaced ? regions.identical(a, b) : regions.congruent(a, b));
}

/** No two regions that touch are alike. */
export function neighboursDiffer(contacts: Fact<Contacts>, likeness: Likeness): Rule {
  return certain((scene, report) => {
    const { regions, pairs } = contacts(scene);
    const alike = likeness(regions, scene);
    for (let i = 0; i < pairs.length; i += 2) {
      if (!alike(pairs[i], pairs[i + 1])) continue;
      if (report.region(regions, pairs[i]) || report.region(regions, pairs[i + 1])) return;
    }
  });
}

/** Every region touches another; with `likeness`, one that is like it. */
export function hasNeighbour(contacts: Fact<Contacts>, likeness?: Likeness): Rule {
  return onceDecided(
    (scene) => contacts(scene).regions,
    (scene, report) => {
      const { regions, pairs } = contacts(scene);
      const alike = likeness?.(regions, scene);
      const matched = scene.table(regions.count + 1);
      for (let i = 0; i < pairs.length; i += 2) {
        if (alike && !alike(pairs[i], pairs[i + 1])) continue;
        matched.set(pairs[i], 1);
        matched.set(pairs[i + 1], 1);
      }
      for (let region = 1; region <= regions.count; region++) {
        if (!matched.at(region) && report.region(regions, region)) return;
      }
    },
  );
}
