// What Amibo asks of the lengths of its bars.
import * as p from "../../vocabulary.js";
import type { Bars } from "./bars.js";
import { lengthAhead } from "./runs-ahead.js";

/** The length of the bar that ends at a cell: of several, the first of up, down, left and right. */
export function attachedLength(bars: Bars): p.Measure {
  const lengths = p.DIRECTIONS.map((direction) => lengthAhead(direction, bars.along(direction)));
  return (places, scene) => {
    const found = lengths.map((length) => length(places, scene));
    const first = (end: "least" | "most"): p.Column =>
      found.reduceRight((later, one) => one.least.above(0).choose(one[end], later), found[3][end]);
    const least = first("least");
    return {
      least,
      most: scene.unfinished ? first("most") : least,
      applies: least.above(0),
      isCount: true,
      paint: (brush) => found.forEach(({ paint }) => paint?.(brush)),
    };
  };
}

/** The cells where two bars of one length cross. */
export function evenCrossings({ upright, level }: Bars): p.Fact<p.Mask> {
  const lengths = [p.columnsOf(upright), p.rowsOf(level)].map((bars) => p.ofRegion(bars, p.size));
  return p.formula((scene) => {
    const crossings = scene.get(upright).and(scene.get(level));
    const cells = crossings.list();
    const [a, b] = lengths.map((length) => length(p.placesAt(cells), scene));
    const differ = a.least.above(b.most).or(b.least.above(a.most));
    const possible = crossings.possible.without(scene.grid.maskOf(cells, differ));
    if (!scene.unfinished) return possible;
    return scene.grid.maskOf(cells, a.least.equals(b.most).and(b.least.equals(a.most))).upTo(possible);
  });
}
