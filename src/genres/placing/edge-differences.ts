import * as p from "../../vocabulary.js";

/** How far a cell's number lies from its neighbour's in a `Direction`, where both are `least` or more. */
export function differenceAcross(source: p.Fact<p.Values>, direction: number, least: number): p.Measure {
  return (places, scene) => {
    const [cells, numbers] = [places.cells(), scene.get(source)];
    const next = cells.step(direction);
    const [own, other] = [numbers.atCells(cells), numbers.atCells(next)];
    const lower = own.min(other);
    return {
      ...p.exact(own.max(other).minus(lower), lower.above(least - 1)),
      isCount: true,
      paint(brush) {
        brush.points(next);
        brush.link(cells, direction);
      },
    };
  };
}

/** A rule for the links to the right and one for those downwards, given the cells that they start from. */
export const forEachAxis = (
  links: p.Fact<p.Links>,
  ruleFor: (starts: p.Fact<p.Mask>, direction: number) => p.Rule,
): p.Rule =>
  p.allOf(...[p.Direction.right, p.Direction.down].map((direction) => ruleFor(p.leaving(links, direction), direction)));
