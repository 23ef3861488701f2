// Dots in cells, on edges and on corners at once. Both formats list them as one lattice, at steps of half a cell.
import type { Plane, Size } from "../board/board.js";
import { quote } from "../board/errors.js";
import { firstVerticalEdge } from "../board/geometry.js";
import { errorAt } from "../board/place.js";
import { bytes, kernels } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import type { FileSection, UrlSection } from "./format.js";
import { Runs, readRuns, takingInBlanks, writeItems } from "./url-runs.js";

export type DotPlanes = readonly [cells: Plane, edges: Plane, corners: Plane];

/** Which of the planes holds a point of the lattice. */
const planeAt = (x: number, y: number): number => (x & 1) + (y & 1);

function indexAt(size: Size, x: number, y: number): number {
  const [col, row] = [(x + 1) >> 1, (y + 1) >> 1];
  if ((x & 1) === 0) return row * size.cols + col;
  return row * (size.cols + 1) + col + (y & 1 ? 0 : firstVerticalEdge(size));
}

const latticeOf = ({ cols, rows }: Size): Size => ({ cols: 2 * cols - 1, rows: 2 * rows - 1 });

function valueAt(scene: Scene, planes: DotPlanes, x: number, y: number): number {
  return scene.plane(planes[planeAt(x, y)]).at(indexAt(scene, x, y));
}

const DOT = 46;
const ZERO = 48;
const HOLE = 88;

/** A line for each row of the lattice, with a character for each point: "." or a digit, or "X" for a cell of `holes`. */
export function fileDots(planes: DotPlanes, holes?: Plane): FileSection {
  return {
    planes: holes ? [...planes, holes] : planes,
    role: "clue",
    read(input) {
      const { scene, text } = input;
      const { cols, rows } = latticeOf(scene);
      const addresses = planes.map((plane) => scene.addressOf(plane));
      for (let y = 0; y < rows; y++) {
        const start = input.atEnd() ? -1 : text.takeWord(cols);
        if (start < 0)
          throw input.error("bad-row", `expected ${cols} characters, found ${quote(input.takeLine("the last dots"))}`);
        for (let x = 0; x < cols; x++) {
          const char = bytes[start + x];
          if (char === DOT) continue;
          const kind = planeAt(x, y);
          if (char > ZERO && char <= ZERO + planes[0].max) bytes[addresses[kind] + indexAt(scene, x, y)] = char - ZERO;
          else if (char === HOLE && holes && kind === 0) bytes[scene.addressOf(holes) + indexAt(scene, x, y)] = 1;
          else throw input.error("bad-token", `bad clue: character ${x + 1} of the row is no dot that can stand there`);
        }
      }
    },
    write(scene) {
      const { cols, rows } = latticeOf(scene);
      const charAt = (x: number, y: number): string | number => {
        const value = valueAt(scene, planes, x, y);
        if (!holes || planeAt(x, y) > 0 || !scene.plane(holes).at(indexAt(scene, x, y))) return value || ".";
        if (!value) return "X";
        throw errorAt("cannot-write", scene, "cells", indexAt(scene, x, y), "a file has no place for a dot in a hole");
      };
      let text = "";
      for (let y = 0; y < rows; y++) text += `${Array.from({ length: cols }, (_, x) => charAt(x, y)).join("")}\n`;
      return text;
    },
  };
}

/** Dots of two colours, each of which also takes in up to seven blanks after it. */
export function urlDots(planes: DotPlanes): UrlSection {
  const [first] = planes;
  const pairs = ["01", "23", "45", "67", "89", "ab", "cd", "ef"];
  const code = new Runs(takingInBlanks(first, pairs, 1));
  return {
    planes,
    read(input) {
      const { scene } = input;
      const { cols, rows } = latticeOf(scene);
      const list = kernels.newFilled(cols * rows, 0, 0);
      readRuns(input, code, [first], [list], cols * rows);
      const addresses = planes.map((plane) => scene.addressOf(plane));
      for (let y = 0, at = list; y < rows; y++) {
        for (let x = 0; x < cols; x++, at++)
          if (bytes[at]) bytes[addresses[planeAt(x, y)] + indexAt(scene, x, y)] = bytes[at];
      }
    },
    write(scene) {
      const { cols, rows } = latticeOf(scene);
      const at = (item: number): [number, number] => [item % cols, Math.floor(item / cols)];
      return writeItems(
        cols * rows,
        code,
        [first],
        (item) => [item < cols * rows ? valueAt(scene, planes, ...at(item)) : 0],
        (item) => errorAt("cannot-write", scene, planes[planeAt(...at(item))], indexAt(scene, ...at(item)), code.limit),
      );
    },
  };
}
