// Circled numbers on the edges, each of which speaks of the two cells beside it.
import * as p from "../../vocabulary.js";

const CIRCLE: p.Glyph = { shape: "circle", tone: "paper", size: 0.46 };

/** As in pzprjs, a circle with a 0 is as blank as one with a question mark. */
export const edgeNumbers = /* @__PURE__ */ (() =>
  p.numberPlane("circled numbers", {
    name: "edgeNumbers",
    on: "edges",
    frame: false,
    look: {
      glyphs: {
        "*": [CIRCLE, { shape: "text", size: 0.32 }],
        0: [{ ...CIRCLE, char: "◌" }],
        [p.Clue.unknown]: [CIRCLE],
      },
    },
  }))();

/** A URL's list of the inner edges, where the letters from `skip` on stand for blanks. */
export const edgeRuns = (code: p.Code, skip: string): p.UrlSection =>
  p.runs(code, {
    skip,
    places: p.listInnerEdges,
    limit: "a URL has no place for a number above 255, nor for two clues on an edge",
  });

/** The links whose edge has a number of 1 or more, and the numbers on the edges to the right of each cell and below it. */
const numberedEdges = /* @__PURE__ */ p.formula((scene) => {
  const numbers = [p.Direction.right, p.Direction.down].map((way) => p.edgeValues(scene, edgeNumbers, way));
  const [across, down] = numbers.map((some) => scene.grid.maskWhere(some.above(0)));
  return { links: new p.Links(across, down), numbers };
});

/** No link of `among` has numbers at its ends that are wrong. `cells` are the left or upper ends, and `way` is 0 to the right or 1 down. */
export function noneAcross(
  among: p.Fact<p.Links>,
  entries: p.Plane,
  areWrong: (a: p.Column, b: p.Column, at: { scene: p.Scene; cells: p.Column; way: number }) => p.Column,
): p.Rule {
  const wrong = p.formula((scene) => {
    const [{ grid }, values, { right, down }] = [scene, scene.plane(entries), scene.get(among).sure];
    const [across, below] = [right, down].map((firsts, way) => {
      const cells = firsts.list();
      const others = cells.plus(way ? grid.width : 1).on(grid);
      return grid.maskOf(cells, areWrong(values.atCells(cells), values.atCells(others), { scene, cells, way }));
    });
    return new p.Links(across, below);
  });
  return p.noNeighbours(wrong);
}

/** An edge's number is what `combine` makes of those beside it, once both are among `filled`. */
export function edgesGive(
  entries: p.Plane,
  filled: p.Fact<p.Mask>,
  combine: (a: p.Column, b: p.Column) => p.Column,
): p.Rule {
  const links = p.formula((scene) => scene.get(numberedEdges).links);
  return noneAcross(p.both(links, p.linksWithin(filled)), entries, (a, b, { scene, cells, way }) =>
    scene.get(numberedEdges).numbers[way].at(cells).differs(combine(a, b)),
  );
}
