// Rules of the 2×2 squares of cells, each of which goes by its top left cell.
import * as p from "../../vocabulary.js";

export const squareStarts = /* @__PURE__ */ p.formula((scene) => scene.grid.all.beside(1, 1));

/** The same measure, which marks the cell's whole square. */
export function markingSquare(measure: p.Measure): p.Measure {
  return (places, scene) => ({
    ...p.uncounted(measure)(places, scene),
    paint(brush) {
      const [right, below] = [p.Direction.right, p.Direction.down].map((way) => places.cells().step(way));
      for (const cells of [right, below, right.step(p.Direction.down)]) brush.points(cells);
    },
  });
}

/** How many of some links lie inside a cell's square, which it marks. */
export function linksInSquare(links: p.Fact<p.Links>): p.Measure {
  const [right, down] = [p.leaving(links, p.Direction.right), p.leaving(links, p.Direction.down)];
  return markingSquare(p.howMany(right, down, p.beside(right, 0, 1), p.beside(down, 1, 0)));
}
