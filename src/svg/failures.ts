// Marks the places of failures, in ways that do not rely on colour.
import type { Board } from "../board/board.js";
import { crossesEdges, lengthOf } from "../board/geometry.js";
import type { Failure } from "../checker/verdict.js";
import { ERROR, PAPER, element, forEachIndex, stroke, through } from "./markup.js";
import { pathOf } from "./shapes.js";
import type { Sheet } from "./sheet.js";

export type Marked = Pick<Failure, "cells" | "edges" | "corners" | "outside">;
export type Failed = Required<Marked>;

const outsideOf = ({ planes }: Board): Board["planes"][string] | undefined =>
  Object.values(planes).find(({ on }) => on === "outside");

/** Each index once. One that is not on the board has no place in the picture. */
export function failedOn(board: Board, failures: readonly Marked[]): Failed {
  const distinct = (on: keyof Failed): number[] => {
    const placing = on === "outside" ? outsideOf(board) : { on };
    const isNew = new Uint8Array(placing ? lengthOf(placing, board) : 0).fill(1);
    const indices = [];
    for (const failure of failures) {
      for (const index of failure[on] ?? []) {
        if (isNew[index]) indices.push(index);
        isNew[index] = 0;
      }
    }
    return indices;
  };
  return {
    cells: distinct("cells"),
    edges: distinct("edges"),
    corners: distinct("corners"),
    outside: distinct("outside"),
  };
}

function forEachPlace(
  sheet: Sheet,
  failed: Failed,
  on: keyof Failed,
  draw: (x: number, y: number, isHorizontal: boolean) => string,
): string {
  const placing = on === "outside" ? outsideOf(sheet.board)! : { on };
  return forEachIndex(failed[on].length, (i) => draw(...sheet.middleOf(placing, failed[on][i])));
}

const group = (on: keyof Failed, content: string): string =>
  content && element("g", { class: `failed-${on}` }, content);

/** Not tinted, as ImageMagick would make that opaque. */
const outlined = (d: string): string => stroke(d, ERROR, 3);

export function drawFailedCells(sheet: Sheet, failed: Failed): string {
  const boxes = (on: keyof Failed): string =>
    outlined(forEachPlace(sheet, failed, on, (x, y) => pathOf({ shape: "square", size: 0.86 }, x, y, 0)));
  const hatching = forEachPlace(
    sheet,
    failed,
    "cells",
    (x, y) =>
      through(x, y - 0.5, x - 0.5, y) + through(x + 0.5, y - 0.5, x - 0.5, y + 0.5) + through(x + 0.5, y, x, y + 0.5),
  );
  return group("cells", boxes("cells") + stroke(hatching, "#f0616f", 1.2)) + group("outside", boxes("outside"));
}

export function drawFailedEdges(sheet: Sheet, failed: Failed): string {
  const areCrossed = Object.values(sheet.board.planes).some((plane) => crossesEdges(plane) && plane.role === "answer");
  const edges = (dashed: boolean): string =>
    forEachPlace(sheet, failed, "edges", (x, y, isHorizontal) =>
      pathOf({ shape: "stroke", dashed }, x, y, 2 * +(isHorizontal === areCrossed)),
    );
  const rings = forEachPlace(sheet, failed, "corners", (x, y) => pathOf({ shape: "circle", size: 0.92 }, x, y, 0));
  return (
    group("edges", stroke(edges(false), ERROR, 7) + stroke(edges(true), PAPER, 2.5)) + group("corners", outlined(rings))
  );
}
