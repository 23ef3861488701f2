import * as p from "../../vocabulary.js";

const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** How many of some cells touch a cell at a corner only. */
export function atCorners(cells: p.Fact<p.Mask>): p.Measure {
  const [first, ...others] = DIAGONALS.map(([dx, dy]) => p.beside(cells, dx, dy));
  return p.howMany(first, ...others);
}

/** The cells of a set that touch another at a corner, where neither cell between the two is in the set. */
export function meetingOnlyAtCorners(cellsFact: p.Fact<p.Mask>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const cells = scene.get(cellsFact);
    return DIAGONALS.map(([dx, dy]) => cells.beside(dx, dy).without(cells.beside(dx, 0).or(cells.beside(0, dy))))
      .reduce((some, next) => some.or(next))
      .and(cells);
  });
}
