import * as p from "../../vocabulary.js";

/** Each tile is shaded as a whole or not at all. */
export function shadedWhole(tiles: p.Fact<p.Regions>): p.Rule {
  return p.every(tiles, p.uncounted(p.lesser(p.count(p.shaded), p.count(p.unshaded))), 0);
}
