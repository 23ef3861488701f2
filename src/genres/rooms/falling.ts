// Regions that fall straight down, each as one piece.
import * as p from "../../vocabulary.js";

/** A region lies over another, or over the floor, with so many empty cells between them in some column. */
type Overhang = readonly [upper: number, gap: number];

const FLOOR = 0;

/** For the floor and then for each region, what lies next above it. */
function overhangsOf(regions: p.Regions, { cols, rows }: p.Scene): Overhang[][] {
  const overhangs: Overhang[][] = [];
  for (let region = regions.count; region >= 0; region--) overhangs.push([]);
  for (let col = 0; col < cols; col++) {
    for (let row = rows - 1, lower = FLOOR, gap = 0; row >= 0; row--) {
      const upper = regions.at(row * cols + col);
      if (!upper) {
        gap++;
        continue;
      }
      if (upper !== lower) overhangs[lower].push([upper, gap]);
      lower = upper;
      gap = 0;
    }
  }
  return overhangs;
}

/** The floor and all that rests on it. Regions move one at a time, so those that rest on each other stay too. */
function stuckAmong(overhangs: Overhang[][]): number[] {
  const supports = overhangs.map((_, region): number => (region === FLOOR ? 1 : 0));
  for (const above of overhangs) for (const [upper, gap] of above) if (gap === 0) supports[upper]++;
  const regions = overhangs.map((_, region) => region);
  const loose = regions.filter((region) => supports[region] === 0);
  for (const region of loose)
    for (const [upper, gap] of overhangs[region]) if (gap === 0 && --supports[upper] === 0) loose.push(upper);
  return regions.filter((region) => supports[region] > 0);
}

/** For each region, from 1, how many rows it falls: the least sum of gaps between it and anything that is stuck. */
export function dropsOf(regionsFact: p.Fact<p.Regions>): p.Fact<readonly number[]> {
  return p.fact((scene) => {
    const overhangs = overhangsOf(scene.get(regionsFact), scene);
    const drops = overhangs.map(() => -1);
    const landingAfter = [stuckAmong(overhangs)];
    for (let drop = 0; drop < landingAfter.length; drop++) {
      for (const region of landingAfter[drop] ?? []) {
        if (drops[region] >= 0) continue;
        drops[region] = drop;
        for (const [upper, gap] of overhangs[region]) (landingAfter[drop + gap] ??= []).push(upper);
      }
    }
    return drops;
  });
}
