// For plain functions that search.
import { neighbourOf } from "../board/geometry.js";
import { errorAt } from "../board/place.js";
import type { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Scene } from "../engine/scene.js";

/**
 * The points that the sure links reach from `start`, depth first, trying the last of `directions` first.
 * It adds them to `seen`, which is from `emptyMask`, and keeps out of what that has.
 */
export function depthFirst(links: Links, start: number, directions: readonly number[], seen: Mask): number[] {
  const found = [];
  for (let stack = [start], point = stack.pop(); point !== undefined; point = stack.pop()) {
    if (seen.has(point)) continue;
    seen.add(point);
    found.push(point);
    for (const way of directions) if (links.has(point, way)) stack.push(neighbourOf(links.grid, point, way));
  }
  return found;
}

/** Takes some steps for the sake of a cell. */
export type Spend = (steps: number, cell: number) => void;

/** Keeps a search near linear: it may take `steps`, and `perCell` more for each cell, before the board is refused as too large. */
export function allowance(scene: Scene, steps: number, perCell: number, cause: string): Spend {
  let left = steps + perCell * scene.cols * scene.rows;
  return (spent, cell) => {
    if ((left -= spent) < 0) throw errorAt("too-large", scene, "cells", cell, cause);
  };
}
