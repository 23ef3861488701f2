import * as p from "../../vocabulary.js";

const index: p.Measure = (places) => p.exact(places.cells());

/** For a cell and the next two of some cells in a `Direction`: 0 exactly if the three are evenly spaced. */
export function unevenness(cells: p.Fact<p.Mask>, direction: number): p.Measure {
  const next = p.ofNext(cells, direction, index);
  const nextButOne = p.ofNext(cells, direction, next);
  return (places, scene) => {
    const [second, third] = [next(places, scene), nextButOne(places, scene)];
    return {
      ...p.exact(places.cells().plus(third.least).minus(second.least.times(2)), third.applies),
      paint: (brush) => [second, third].forEach(({ least }) => brush.points(least.on(scene.grid))),
    };
  };
}
