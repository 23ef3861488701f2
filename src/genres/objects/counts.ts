import * as p from "../../vocabulary.js";

/** The numbers in some places outside the grid count some cells in their row or column. */
export function linesCount(numbers: p.Plane, cells: p.Fact<p.Mask>, places: p.Subject = p.filled(numbers)): p.Rule {
  // On a board of one line, pzprjs holds each cell to that line's number too, which leaves only 0.
  const oneLineFault = p.onlyIf(
    ({ cols, rows }) => cols === 1 || rows === 1,
    p.every(p.where(places, p.ofLine(p.size), p.atLeast(2)), p.value(numbers), 0),
  );
  return p.allOf(p.every(places, p.ofLine(p.count(cells)), p.value(numbers)), oneLineFault);
}
