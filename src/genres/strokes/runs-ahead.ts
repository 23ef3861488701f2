// The run of cells that starts beside a clue.
import * as p from "../../vocabulary.js";

/** The unbroken runs of some cells along a `Direction`. */
export const runsAlong = (direction: number, cells: p.Fact<p.Mask>): p.Fact<p.Regions> =>
  direction <= p.Direction.down ? p.columnsOf(cells) : p.rowsOf(cells);

/** How many of some cells lie in the run that holds a cell's neighbour; 0 if none does. */
export function countAhead(heading: p.Heading, runsFact: p.Fact<p.Regions>, cellsFact: p.Fact<p.Mask>): p.Measure {
  return (places, scene) => {
    const [runs, cells, starts] = [scene.get(runsFact), scene.get(cellsFact), places.cells()];
    const next = starts.step(typeof heading === "number" ? heading : scene.plane(heading).atCells(starts));
    const amount = (some: p.Regions, among: p.Mask): p.Column => some.counts(among).at(some.idsAt(next), 0);
    const least = amount(runs, cells);
    return {
      least,
      most: runs.isExact && cells.isExact ? least : amount(runs.possible, cells.possible),
      isCount: true,
      paint: (brush) => brush.regions(runs, runs.idsAt(next)),
    };
  };
}

/** The length of the run of some cells that starts beside a cell and leads away in a `Direction`. */
export const lengthAhead = (direction: number, cells: p.Fact<p.Mask>): p.Measure =>
  countAhead(direction, runsAlong(direction, cells), cells);
