// Where rooms and areas of unshaded cells cut across each other.
import * as p from "../../vocabulary.js";

/** The groups of unshaded cells within each room. */
export const clearings = /* @__PURE__ */ p.regionsOf(p.unshaded, p.unwalled);

/** The size of the largest region of another kind that a region meets, or 0. */
export function largestMet(othersFact: p.Fact<p.Regions>): p.Measure {
  const largest = (own: p.Regions, others: p.Regions): p.Column => {
    const cells = own.members.and(others.members).list();
    const sizes = others.counts(others.grid.all).at(others.idsAt(cells));
    return sizes.grouped("max", own.idsAt(cells), own.length, 0);
  };
  return (places, scene) => {
    const [own, others] = [places.regions!, scene.get(othersFact)];
    const least = largest(own, others);
    const most = own.isExact && others.isExact ? least : own.fromPossible(largest(own.possible, others.possible));
    return { least, most, isCount: true };
  };
}
