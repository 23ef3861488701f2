// Answers that list places by their row and column, from 0.
import { Mark, type Plane, type Size } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { firstVerticalEdge, isFrame, joinsCorners } from "../board/geometry.js";
import type { Scene } from "../engine/scene.js";
import { unwrapped } from "./answer-grid.js";
import { writable, type AnswerForms, type AnswerReader, type PathListener } from "./answer.js";

const refuse = (where: string, cause: string): Error => new PuzzleFormatError("bad-answer", `${where}: ${cause}`);

/** A part's name is that of a grid. */
const listName = (name: string): string => name.replace(/ grid$/, "");

function listOf(scene: Scene, given: unknown, name: string): unknown[] {
  const list = typeof given === "string" ? unwrapped(given, scene, name) : given;
  if (!Array.isArray(list)) throw refuse(name, `expected a list, not ${quote(list)}`);
  // The text of one point is no list of them.
  return typeof given === "string" && typeof list[0] === "number" ? [list] : list;
}

/** With `margin`, a point may lie so far off the grid. */
function pointsOf(list: unknown[], { cols, rows }: Size, name: string, margin = 0): [row: number, col: number][] {
  return Array.from(list, (point, i) => {
    const where = `${name}, point ${i + 1}`;
    const [row, col] =
      (point as ArrayLike<unknown> | null)?.length === 2 && typeof point === "object"
        ? Array.from(point as number[])
        : [];
    if (!Number.isInteger(row) || !Number.isInteger(col))
      throw refuse(where, "expected [row, column], as two whole numbers");
    if (row < -margin || col < -margin || row >= rows + margin || col >= cols + margin)
      throw refuse(where, `[${row}, ${col}] is off the board, which goes from [0, 0] to [${rows - 1}, ${cols - 1}]`);
    return [row, col];
  });
}

/** The part `cells` or `corners`, for a plane of `Mark`s. */
export function answerCells(plane: Plane, rowLength?: (scene: Scene, row: number) => number): AnswerReader {
  return (scene, given, gridName) => {
    const [marks, name] = [scene.plane(plane), listName(gridName)];
    const size = plane.on === "corners" ? scene.corners : scene;
    pointsOf(listOf(scene, given, name), size, name).forEach(([row, col], i) => {
      const [cell, where] = [row * size.cols + col, `${name}, point ${i + 1}`];
      if (plane.on === "corners" && plane.frame === false && isFrame(scene, plane, cell))
        throw refuse(where, `[${row}, ${col}] is on the frame`);
      if (rowLength && col >= rowLength(scene, row))
        throw refuse(where, `[${row}, ${col}] is beyond the end of its row`);
      if (marks.at(cell) === Mark.ruledOut) throw refuse(where, "another part of the answer marks it otherwise");
      marks.set(cell, Mark.drawn);
    });
  };
}

function drawPath(scene: Scene, plane: Plane, list: unknown[], name: string, onPath?: PathListener): void {
  const [{ cols, rows }, marks, isFence] = [scene, scene.plane(plane), joinsCorners(plane)];
  const points = pointsOf(list, isFence ? scene.corners : scene, name, plane.frame && !isFence ? 1 : 0);
  for (let i = 1; i < points.length; i++) {
    const [[lastRow, lastCol], [row, col], where] = [points[i - 1], points[i], `${name}, point ${i + 1}`];
    if (Math.abs(row - lastRow) + Math.abs(col - lastCol) !== 1)
      throw refuse(where, `[${row}, ${col}] is not next to [${lastRow}, ${lastCol}]; list every point on the way`);
    const pick = isFence ? Math.min : Math.max;
    const [y, x, isVertical] = [pick(row, lastRow), pick(col, lastCol), (row === lastRow) !== isFence];
    if (Math.min(x, y) < 0 || (isVertical ? y >= rows : x >= cols))
      throw refuse(where, "the line runs outside the board");
    const edge = isVertical ? firstVerticalEdge(scene) + y * (cols + 1) + x : y * cols + x;
    const isTaken = marks.at(edge) !== Mark.open;
    if (isTaken && (plane.max < Mark.double || marks.at(edge) === Mark.double))
      throw refuse(where, `the step to [${row}, ${col}] has been taken before`);
    marks.set(edge, isTaken ? Mark.double : Mark.drawn);
  }
  onPath?.(points);
}

/** The parts `path` and `paths`, for lines or fences. Where lines may be double, a step that is taken twice is. */
export function answerPaths(plane: Plane): AnswerForms {
  const path: AnswerReader = (scene, given, name, onPath) =>
    drawPath(scene, plane, listOf(scene, given, listName(name)), listName(name), onPath);
  const paths: AnswerReader = (scene, given, name, onPath) => {
    for (const [i, one] of listOf(scene, given, listName(name)).entries())
      path(scene, one, `the answer's path ${i + 1}`, onPath);
  };
  return { path: writable(path, plane), paths: writable(paths, plane) };
}
