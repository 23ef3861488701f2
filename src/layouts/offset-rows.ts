// A board whose rows lie like bricks.
import { Mark } from "../board/board.js";
import { errorAt } from "../board/place.js";
import { OFFSETS, rowOffsets, shading } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import { filled } from "../facts/cells.js";
import { answerMarks } from "../formats/answer-cells.js";
import type { Code } from "../formats/codes.js";
import { amended } from "../formats/file-sections.js";
import { runs, type RunOptions } from "../formats/url-runs.js";
import { shades } from "../moves/shading.js";
import { oneGrid } from "./answers.js";
import type { Layer, PlaneLayer } from "./layer.js";
import { boardNumber } from "./outside.js";

/** The only layout whose first row is short, and whose header counts that row's cells. */
const SHORT_FIRST = 3;

function rowLength(scene: Scene, row: number): number {
  const { indented, short } = OFFSETS[scene.plane(rowOffsets).at(0)];
  return scene.cols - +(short && (row & 1) === indented);
}

function cellsOf(scene: Scene): number[] {
  const cells = [];
  for (let row = 0; row < scene.rows; row++)
    for (let col = 0, length = rowLength(scene, row); col < length; col++) cells.push(row * scene.cols + col);
  return cells;
}

/** Coordinates are cut towards 0, as in pzprjs. */
function brickAt(scene: Scene, x: number, y: number): number {
  const row = Math.trunc(y) >> 1;
  const col = (Math.trunc(x) - +((row & 1) === OFFSETS[scene.plane(rowOffsets).at(0)].indented)) >> 1;
  return row >= 0 && row < scene.rows && col >= 0 && col < rowLength(scene, row) ? row * scene.cols + col : -1;
}

/** How the rows lie, and then numbers and shading in one grid. `code` and `options` spell the numbers in a URL. */
export function offsetRows(clues: PlaneLayer<Code>, code: Code, options?: RunOptions): [rows: Layer, cells: Layer] {
  const { file, barred } = oneGrid(clues, shading, Mark.ruledOut, { rowLength });
  const guarded = amended(file, {
    write(scene) {
      for (let row = 0; row < scene.rows; row++) {
        const last = (row + 1) * scene.cols - 1;
        if (
          rowLength(scene, row) < scene.cols &&
          (scene.plane(clues).at(last) !== -1 || scene.plane(shading).at(last) === Mark.drawn)
        )
          throw errorAt("cannot-write", scene, "cells", last, "this row lacks its last cell");
      }
      return file.write(scene);
    },
  });
  return [
    { ...boardNumber(rowOffsets, 0), spareColumns: (first) => +(first === `${SHORT_FIRST}`) },
    {
      file: guarded,
      url: runs(code, { ...options, places: cellsOf }),
      answer: answerMarks(shading, { onClues: Mark.ruledOut, rowLength }),
      barred,
      gestures: shades({ bare: filled(clues), find: brickAt }),
    },
  ];
}
