// Marks the places of a rule's offences. Each kernel takes a column that says which of its rows offend.
import { neighbourOf } from "./cells";
import { isWanted, lengthOf, newFilled } from "./column";
import { Grid, hasBit, rowOf, setBit, setBits, setWord, wordAt } from "./grid";
import { offence } from "./host";
import { Regions } from "./label";
import { isRun, lastRunOf } from "./measure";
import { allocateFilled, intAt, setInt } from "./memory";
import { selectRegions } from "./tally";

/** The host hears of each mark, with its row. */
const EXPLAIN = 2;

/** The host reads and writes these fields by position. */
@unmanaged
export class Report {
  failed: i32;
  /** 0 for the verdict alone, 1 to locate, or `EXPLAIN`. */
  mode: i32;
  grid: Grid;
  /** Masks, or 0 until they are needed. */
  cells: usize;
  edges: usize;
}

/** Returns whether the places are wanted. */
export function fail(report: Report): i32 {
  report.failed = 1;
  return report.mode;
}

function cellMarks(report: Report): usize {
  if (report.cells == 0) report.cells = allocateFilled((report.grid.words + 1) << 3, 0);
  return report.cells;
}

export function markCell(report: Report, row: i32, cell: i32): void {
  setBit(cellMarks(report), cell);
  if (report.mode == EXPLAIN) offence(row, cell);
}

export function markEdge(report: Report, row: i32, edge: i32): void {
  const grid = report.grid;
  if (report.edges == 0) report.edges = allocateFilled(((2 * grid.cells + grid.cols + grid.rows) >> 3) + 16, 0);
  setBit(report.edges, edge);
  if (report.mode == EXPLAIN) offence(row, ~edge);
}

/** A cell or, on the grid of corners, the cells around a corner. */
function markPoint(report: Report, row: i32, grid: Grid, point: i32): void {
  const cells = report.grid;
  if (grid == cells) return markCell(report, row, point);
  const top = rowOf(grid, point);
  const left = point - top * grid.cols;
  for (let y = max(top - 1, 0); y <= min(top, cells.rows - 1); y++) {
    for (let x = max(left - 1, 0); x <= min(left, cells.cols - 1); x++) markCell(report, row, y * cells.cols + x);
  }
}

export function markMask(report: Report, grid: Grid, mask: usize): void {
  const marks = cellMarks(report);
  for (let w = 0, words = grid.words; w < words; w++) {
    let rest = wordAt(mask, w);
    if (grid == report.grid && report.mode != EXPLAIN) setWord(marks, w, wordAt(marks, w) | rest);
    else
      for (; rest != 0; rest &= rest - 1) markPoint(report, (w << 6) + <i32>ctz(rest), grid, (w << 6) + <i32>ctz(rest));
  }
}

export function markPoints(report: Report, offenders: usize, grid: Grid, points: usize): void {
  for (let row = 0, end = lengthOf(points); row < end; row++) {
    if (isWanted(offenders, row) && <u32>intAt(points, row) < <u32>grid.cells)
      markPoint(report, row, grid, intAt(points, row));
  }
}

export function markRegion(report: Report, row: i32, measured: Regions, region: i32): void {
  const isQuick = measured.grid == report.grid && report.mode != EXPLAIN;
  const marks = cellMarks(report);
  for (let run = lastRunOf(measured, region); isRun(run); run = run.previous) {
    if (isQuick) setBits(marks, run.start, run.end);
    else for (let point = run.start; point < run.end; point++) markPoint(report, row, measured.grid, point);
  }
}

/** To explain, the regions must be measured. */
export function markRegions(report: Report, offenders: usize, regions: Regions, ids: usize): void {
  const isMarked = newFilled(regions.count, 2, 0);
  for (let row = 0, end = lengthOf(ids); row < end; row++) {
    const id = intAt(ids, row);
    if (!isWanted(offenders, row) || <u32>id >= <u32>regions.count) continue;
    if (report.mode == EXPLAIN) markRegion(report, row, regions, id + 1);
    else setInt(isMarked, id, 1);
  }
  if (report.mode != EXPLAIN) markMask(report, regions.grid, selectRegions(regions, isMarked));
}

export function markRays(report: Report, offenders: usize, cells: usize, directions: usize): void {
  const grid = report.grid;
  // Rays in one direction soon run into each other, so no cell is walked twice the same way.
  const walked = allocateFilled((grid.cells >> 1) + 16, 0);
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    const direction = intAt(directions, row);
    if (!isWanted(offenders, row) || <u32>(direction - 1) > 3) continue;
    for (let cell = intAt(cells, row); cell >= 0; cell = neighbourOf(grid, cell, direction)) {
      if (hasBit(walked, 4 * cell + direction)) break;
      if (report.mode != EXPLAIN) setBit(walked, 4 * cell + direction);
      markCell(report, row, cell);
    }
  }
}

/** The edges that some exits of cells cross, or that those of corners run along. */
export function markExits(report: Report, offenders: usize, grid: Grid, points: usize, exits: usize): void {
  const cols = report.grid.cols;
  const vertical = report.grid.cells + cols;
  for (let row = 0, end = lengthOf(points); row < end; row++) {
    const point = intAt(points, row);
    const y = rowOf(grid, point);
    for (let rest = isWanted(offenders, row) ? intAt(exits, row) : 0; rest != 0; rest &= rest - 1) {
      const way = ctz(rest);
      if (grid == report.grid) markEdge(report, row, way < 2 ? point + way * cols : vertical + point + y + way - 2);
      else markEdge(report, row, way < 2 ? vertical + point + (way - 1) * grid.cols : point - y + way - 3);
    }
  }
}
