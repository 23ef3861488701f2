import * as p from "../../vocabulary.js";

const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The cells of a set that stand three in a row: across, down or diagonally. */
export function inTriples(cellsFact: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const cells = scene.get(cellsFact);
    return AXES.map(([dx, dy]) => {
      const middles = cells.and(cells.beside(dx, dy)).and(cells.beside(-dx, -dy));
      return middles.or(middles.beside(dx, dy)).or(middles.beside(-dx, -dy));
    }).reduce((some, next) => some.or(next));
  });
}
