// Dots in cells, on edges and on corners at once. Both formats list them as one lattice.
import type { Plane } from "../board/board.js";
import { quote } from "../board/errors.js";
import { errorAt } from "../board/place.js";
import { bytes, kernels } from "../engine/memory.js";
import type { FileSection, UrlSection } from "./format.js";
import { indexAt, latticeOf, latticePlace, latticeRows, planeAt, type LatticePlanes } from "./lattice.js";
import { Runs, readRuns, takingInBlanks, writeItems } from "./url-runs.js";

const DOT = 46;
const ZERO = 48;
const HOLE = 88;

/** A line for each of the `latticeRows`, with a character for each point: "." or a digit, or "X" for a cell of `holes`. */
export function fileDots(planes: LatticePlanes, holes?: Plane): FileSection {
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
          if (char > ZERO && char <= ZERO + planes[kind].max)
            bytes[addresses[kind] + indexAt(scene, x, y)] = char - ZERO;
          else if (char === HOLE && holes && kind === 0) bytes[scene.addressOf(holes) + indexAt(scene, x, y)] = 1;
          else throw input.error("bad-token", `bad clue: character ${x + 1} of the row is no dot that can stand there`);
        }
      }
    },
    write(scene) {
      const rows = latticeRows(scene, planes, (plane, index) => {
        const value = scene.plane(plane).at(index);
        if (!holes || plane.on !== "cells" || !scene.plane(holes).at(index)) return value || ".";
        if (!value) return "X";
        throw errorAt("cannot-write", scene, "cells", index, "a file has no place for a dot in a hole");
      });
      return rows.map((row) => `${row.join("")}\n`).join("");
    },
  };
}

/** Dots of two colours, each of which also takes in up to seven blanks after it. */
export function urlDots(planes: LatticePlanes): UrlSection {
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
      const { cols } = latticeOf(scene);
      const values = latticeRows(scene, planes, (plane, index) => scene.plane(plane).at(index)).flat();
      const refusal = (item: number): Error => {
        const { plane, index } = latticePlace(scene, planes, item % cols, Math.floor(item / cols));
        return errorAt("cannot-write", scene, plane, index, code.limit);
      };
      return writeItems(values.length, code, [first], (item) => [values[item] ?? 0], refusal);
    },
  };
}
