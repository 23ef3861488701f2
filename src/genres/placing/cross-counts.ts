// Counts over a cell's row and column together.
import * as p from "../../vocabulary.js";

/** For a column of cells, how many of a set lie in the row or the column of each. */
function inCross(scene: p.Scene, set: p.Mask, cells: p.Column): p.Column {
  const members = set.list();
  const inLine = (line: p.Measure, length: number): p.Column => {
    const lineOf = (some: p.Column): p.Column => line(p.placesAt(some), scene).least;
    return members.and(0).plus(1).grouped("sum", lineOf(members), length, 0).at(lineOf(cells));
  };
  return inLine(p.row, scene.grid.height).plus(inLine(p.column, scene.grid.width)).minus(set.at(cells).and(1));
}

/** How many of some cells, as far as they are sure, lie in a cell's row or column. */
export const countInCross =
  (cells: p.Fact<p.Mask>): p.Measure =>
  (places, scene) =>
    p.exact(inCross(scene, scene.get(cells).sure, places.cells()));

/** How many of the places in a cell's row or column hold its number, itself included. Any cell of `open` may add to that. */
export function copiesInCross(source: p.Fact<p.Values>, open: p.Fact<p.Mask>): p.Measure {
  return (places, scene) => {
    const cells = places.cells();
    const [numbers, ones] = [scene.get(source).atCells(cells), cells.and(0).plus(1)];
    const [inRow, inColumn] = [p.row, p.column].map((line) => {
      const kinds = numbers.firstAlike(line(places, scene).least);
      return ones.grouped("sum", kinds, cells.length, 0).at(kinds);
    });
    const least = inRow.plus(inColumn).minus(1);
    return { least, most: least.plus(inCross(scene, scene.get(open).possible, cells)), isCount: true };
  };
}
