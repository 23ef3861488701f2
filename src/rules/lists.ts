// Lists of numbers outside the grid.
import type { Plane } from "../board/board.js";
import { marginsOf } from "../board/geometry.js";
import type { Mask } from "../engine/mask.js";
import { ints } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";
import { certain, type Rule } from "./rule.js";

/** A row or a column, as its cells from `first` on, and the numbers that are listed for it in reading order. */
export interface ListedLine {
  first: number;
  step: number;
  length: number;
  /** Only the first `count` of these are its own. */
  listed: number[];
  count: number;
  /** Whether a blank lies between two of them. */
  hasGap: boolean;
}

/** Each column and row passes a test against its list outside the grid. On an unfinished board, the test must pass what may come right. */
export function everyList(plane: Plane, testOn: (scene: Scene) => (line: Readonly<ListedLine>) => boolean): Rule {
  return certain((scene, report) => {
    const { cols, rows } = scene;
    const lists = scene.plane(plane);
    const passes = testOn(scene);
    scene.outside.operandOf(lists);
    const base = lists.column().pointer >> 2;
    const margins = marginsOf(scene.outsidePlane, scene);
    const line: ListedLine = { first: 0, step: 0, length: 0, listed: [], count: 0, hasGap: false };
    for (let index = 0; index < cols + rows; index++) {
      const isRow = index >= cols;
      const { start, depth } = margins[isRow ? 2 : 0];
      const nearest = start + (isRow ? index - cols : index) * depth;
      line.first = isRow ? (index - cols) * cols : index;
      line.step = isRow ? 1 : cols;
      line.length = isRow ? cols : rows;
      line.count = 0;
      line.hasGap = false;
      for (let place = nearest + depth - 1, previous = -1; place >= nearest; place--) {
        if (ints[base + place] === lists.blank) continue;
        line.listed[line.count++] = ints[base + place];
        if (previous > place + 1) line.hasGap = true;
        previous = place;
      }
      if (passes(line)) continue;
      const outside = Array.from({ length: depth }, (_, i) => nearest + i).filter(
        (place) => lists.at(place) !== lists.blank,
      );
      if (report.places({ cells: Array.from({ length: line.length }, (_, i) => line.first + i * line.step), outside }))
        return;
    }
  });
}

/** Whether the runs can have those lengths, as far as the first undecided cell. */
function startsRight({ pointer, upper }: Mask, { first, step, length, listed, count }: ListedLine): boolean {
  const words = ints;
  let done = 0;
  let run = 0;
  for (let i = 0, cell = first; i < length; i++, cell += step) {
    if ((words[(pointer >> 2) + (cell >> 5)] >> cell) & 1) run++;
    else if ((words[(upper >> 2) + (cell >> 5)] >> cell) & 1) return run === 0 || (done < count && run <= listed[done]);
    else if (run > 0 && (done === count || run !== listed[done++])) return false;
    else run = 0;
  }
  return run === 0 ? done === count : done === count - 1 && run === listed[done];
}

/** Not every way in which an unfinished line can be wrong, as finding those takes more than linear time. */
function mayComeRight(cells: Mask, { first, step, length, listed, count, hasGap }: ListedLine): boolean {
  const lengths = listed.slice(0, count).reverse();
  const total = lengths.reduce((sum, next) => sum + next, 0);
  const longest = lengths.reduce((most, next) => Math.max(most, next), 0);
  let [sure, possible, run] = [0, 0, 0];
  for (let i = 0, cell = first; i < length; i++, cell += step) {
    run = cells.has(cell) ? run + 1 : 0;
    if (run > longest) return false;
    sure += +(run > 0);
    possible += +cells.possible.has(cell);
  }
  const backwards = { first: first + (length - 1) * step, step: -step, length, listed: lengths, count, hasGap };
  return sure <= total && total <= possible && startsRight(cells, backwards);
}

/** The numbers above each column and left of each row are the lengths of its runs of some cells, in order. */
export function runsAsListed(plane: Plane, cellsFact: Fact<Mask>): Rule {
  return everyList(plane, (scene) => {
    const cells = cellsFact(scene);
    scene.grid.operandOf(cells);
    return (line) => startsRight(cells, line) && (cells.isExact || mayComeRight(cells, line));
  });
}
