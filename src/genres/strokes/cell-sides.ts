// The sides of cells as the nodes of a graph. A diagonal parts its cell into two halves, each of which joins two sides.
import * as p from "../../vocabulary.js";

export interface Sides {
  /** The rows of the columns below. */
  readonly cells: p.Column;
  /** For each `Direction` from up to right, the node on that side of each cell. */
  readonly ofCells: p.Column[];
  /** Every node, joined to nothing yet. */
  readonly apart: p.Column;
}

/** `onFrame` gives the nodes of the frame, which are the first `frameNodes`. */
export function sidesOf(
  scene: p.Scene,
  frameNodes: number,
  onFrame: (cells: p.Column, direction: number) => p.Column | number,
): Sides {
  const cells = scene.grid.all.list();
  const ofCells = p.DIRECTIONS.map((direction) => {
    const next = cells.step(direction);
    const firsts = direction & 1 ? next : cells;
    const inner = (direction > p.Direction.down ? firsts.plus(scene.grid.area) : firsts).plus(frameNodes);
    return next.above(-1).choose(inner, onFrame(cells, direction));
  });
  return { cells, ofCells, apart: p.Column.indices(cells.and(0).plus(2).total("sum", frameNodes)) };
}

/** For each cell, the sides that lie in one half with its top and with its bottom; -1 without a diagonal. */
export function partnersOf({ cells, ofCells }: Sides, falling: p.Mask, rising: p.Mask): [p.Column, p.Column] {
  const [, , left, right] = ofCells;
  const [falls, rises] = [falling.at(cells), rising.at(cells)];
  return [falls.choose(right, rises.choose(left, -1)), falls.choose(left, rises.choose(right, -1))];
}
