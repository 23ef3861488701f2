// Marks the places of a rule's offences. Each kernel takes a column that says which of its rows offend.
import * as Op from "../src/engine/ops";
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
  /** Whether corners are marked as such, and not by the cells around them. */
  hasCorners: i32;
  /** A mask for each kind of place, or 0 until it is needed. */
  cells: usize;
  edges: usize;
  corners: usize;
  outside: usize;
}

/** Returns whether the places are wanted. */
export function fail(report: Report): i32 {
  report.failed = 1;
  return report.mode;
}

/** `count` is how many places of that kind there are. */
function marksOf(report: Report, kind: i32, count: i32): usize {
  const field = changetype<usize>(report) + offsetof<Report>("cells") + (kind << 2);
  if (load<usize>(field) == 0) store<usize>(field, allocateFilled((count >> 3) + 16, 0));
  return load<usize>(field);
}

function cellMarks(report: Report): usize {
  return marksOf(report, Op.CELLS, report.grid.cells);
}

export function markPlace(report: Report, row: i32, kind: i32, count: i32, place: i32): void {
  setBit(marksOf(report, kind, count), place);
  if (report.mode == EXPLAIN) offence(row, kind, place);
}

function markCell(report: Report, row: i32, cell: i32): void {
  markPlace(report, row, Op.CELLS, report.grid.cells, cell);
}

function markEdge(report: Report, row: i32, edge: i32): void {
  const grid = report.grid;
  markPlace(report, row, Op.EDGES, 2 * grid.cells + grid.cols + grid.rows, edge);
}

/** A point of any grid. Of the surround, only the cells are marked. */
function markPoint(report: Report, row: i32, grid: Grid, point: i32): void {
  const kind = grid.kind;
  if (kind != Op.SURROUND && (kind != Op.CORNERS || report.hasCorners))
    return markPlace(report, row, kind, grid.cells, point);
  const cells = report.grid;
  const top = rowOf(grid, point) - 1;
  const left = point - (top + 1) * grid.cols - 1;
  const reach = i32(kind == Op.CORNERS);
  for (let y = max(top, 0); y <= min(top + reach, cells.rows - 1); y++) {
    for (let x = max(left, 0); x <= min(left + reach, cells.cols - 1); x++) markCell(report, row, y * cells.cols + x);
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
    const inset = i32(grid.kind == Op.SURROUND);
    const y = rowOf(grid, intAt(points, row)) - inset;
    const point = intAt(points, row) - inset * (grid.cols + 1 + 2 * y);
    for (let rest = isWanted(offenders, row) ? intAt(exits, row) : 0; rest != 0; rest &= rest - 1) {
      const way = ctz(rest);
      if (grid.kind != Op.CORNERS) markEdge(report, row, way < 2 ? point + way * cols : vertical + point + y + way - 2);
      else markEdge(report, row, way < 2 ? vertical + point + (way - 1) * grid.cols : point - y + way - 3);
    }
  }
}
