// Arrows in every cell, which lead from one to the next as far as a goal.
import * as p from "../../vocabulary.js";

/** The player's arrows as a grid of a file. A cell without one may have noted ways. */
export function withNotedWays({ file, answer }: p.PlaneLayer<p.Code>): p.Layer {
  const sums = Array.from({ length: 15 }, (_, i) => i + 1);
  const noted = p.table(p.notedWays, Object.fromEntries(sums.map((sum) => [`+${4 * sum}`, sum])));
  // As in pzprjs, a bare "+" is a blank.
  return { file: p.choice(file, noted, "+"), answer };
}

/** Each of some arrows, with the neighbour that it points at. A cell that may yet get one may be joined to any. */
export function arrowSteps(arrows: p.Fact<p.Mask>, ways: p.Fact<p.Values>): p.Fact<p.Links> {
  return p.formula((scene) => {
    const cells = scene.get(arrows);
    const sides = p.DIRECTIONS.map((way) => scene.get(ways).between(way, way).and(cells.sure));
    const neighbours = p.Links.within(scene.grid.all);
    const links = p.Links.leaving(sides).and(neighbours);
    return cells.isExact ? links : links.upTo(links.or(neighbours.touching(cells.undecided)));
  });
}

/** From each of some cells, the arrows lead to a goal. A cell has one way on at most, so all that are joined come to one end. */
export function allArrive(
  cells: p.Fact<p.Mask>,
  arrows: p.Fact<p.Mask>,
  steps: p.Fact<p.Links>,
  goals: p.Fact<p.Mask>,
): p.Rule {
  const hopefulEnds = p.formula((scene) => scene.get(goals).or(scene.get(arrows).undecided));
  return p.every(p.regionsOf(cells, p.soFar(steps)), p.uncounted(p.count(hopefulEnds)), p.atLeast(1));
}
