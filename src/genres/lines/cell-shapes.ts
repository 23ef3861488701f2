// The shape that lines make in a cell, where they may branch.
import * as p from "../../vocabulary.js";

/** The patterns among some `Exits`, each as a sum of 1 (up), 2 (down), 4 (left) and 8 (right). */
export const patternsOf = (exits: number): number[] => [...Array(16).keys()].filter((ways) => (exits >> ways) & 1);

/** The points where links form one of the `Exits`. Unlike `withExits`, it allows for more links to come. */
export function shaped(linksFact: p.Fact<p.Links>, exits: number): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const links = scene.get(linksFact);
    if (links.isExact) return links.withExits(exits);
    const sides = links.leading();
    const having = (ways: number): p.Mask =>
      sides.reduce((some, side, i) => ((ways >> i) & 1 ? some.and(side) : some.without(side)), links.grid.all);
    return patternsOf(exits)
      .map(having)
      .reduce((some, next) => some.or(next));
  });
}
