// What a number says about its own region, its neighbours or its sightlines.
import { Direction } from "../board/board.js";
import { neighbourOf } from "../board/geometry.js";
import { numbers } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import { numbered } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { columnsOf, rowsOf } from "../facts/regions.js";
import { breaks, certain, type Bound, type Rule } from "./rule.js";

/** Each number, or each on `among`, gives the size of the region that it stands in. One in no region fails. */
export function cluesGiveSize(regionsFact: Fact<Regions>, bound: Bound = "exactly", among = numbered): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const values = scene.plane(numbers);
    const cells = regions.sizeMismatches(values, among(scene));
    for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
      const region = regions.at(cell);
      if (region === 0) {
        if (!regions.members.possible.has(cell) && report.cell(cell)) return;
      } else if (breaks(bound, values.at(cell), regions.size(region), regions.largest(region))) {
        if (report.region(regions, region)) return;
      }
    }
  });
}

function countBeside(cells: Mask, cell: number): number {
  const { cols, rows } = cells.grid;
  const col = cell % cols;
  const level = +(col > 0 && cells.has(cell - 1)) + +(col < cols - 1 && cells.has(cell + 1));
  return level + +cells.has(cell - cols) + +(cell + cols < cols * rows && cells.has(cell + cols));
}

/** Each number counts the `cells` that share a side with it. */
export function cluesCountNeighbours(cellsFact: Fact<Mask>, bound: Bound = "exactly"): Rule {
  return certain((scene, report) => {
    const cells = cellsFact(scene);
    const values = scene.plane(numbers);
    const clues = numbered(scene);
    for (let cell = clues.next(0); cell >= 0; cell = clues.next(cell + 1)) {
      const least = countBeside(cells, cell);
      const most = scene.unfinished ? countBeside(cells.possible, cell) : least;
      if (breaks(bound, values.at(cell), least, most) && report.cell(cell)) return;
    }
  });
}

/** How many cells a cell sees along one axis, itself aside. */
function seenAlong(runs: Regions, cell: number, backwards: number): number {
  const own = runs.at(cell);
  if (own !== 0) return runs.size(own) - 1;
  const before = runs.at(neighbourOf(runs.grid, cell, backwards));
  const after = runs.at(neighbourOf(runs.grid, cell, backwards + 1));
  return (before && runs.size(before)) + (after && runs.size(after));
}

/** Each number counts itself and the `cells` that it sees in four directions, up to the first that is not one. */
export function cluesCountView(cells: Fact<Mask>): Rule {
  const rowsFact = rowsOf(cells);
  const columnsFact = columnsOf(cells);
  const view = (rows: Regions, columns: Regions, cell: number): number =>
    1 + seenAlong(rows, cell, Direction.left) + seenAlong(columns, cell, Direction.up);
  return certain((scene, report) => {
    const rows = rowsFact(scene);
    const columns = columnsFact(scene);
    const values = scene.plane(numbers);
    const clues = numbered(scene);
    for (let cell = clues.next(0); cell >= 0; cell = clues.next(cell + 1)) {
      const least = view(rows, columns, cell);
      const most = scene.unfinished ? view(rows.possible, columns.possible, cell) : least;
      if (!breaks("exactly", values.at(cell), least, most)) continue;
      if (report.cell(cell)) return;
      for (const runs of [rows, columns]) if (runs.at(cell) !== 0) report.region(runs, runs.at(cell));
    }
  });
}
