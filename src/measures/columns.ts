// Columns that measures of several families are made from.
import { Direction, type Plane } from "../board/board.js";
import { Column } from "../engine/column.js";
import type { Scene } from "../engine/scene.js";
import { row } from "./cells.js";
import { placesAt } from "./places.js";

/** The rows of some columns, one after the other. */
export function stacked(parts: readonly Column[]): Column {
  const starts = parts.reduce((some, part, i) => [...some, part.and(0).plus(1).total("sum", some[i])], [0]);
  return parts.reduce(
    (all, part, i) => all.put(Column.indices(part.length).plus(starts[i]), part),
    Column.indices(starts[parts.length]),
  );
}

/** For every cell, what a plane of numbers on edges holds to its right or below it. */
export function edgeValues(scene: Scene, plane: Plane, direction: number): Column {
  const { grid } = scene;
  const cells = Column.indices(grid.area).on(grid);
  // The edge above a cell has its index. The vertical ones come after all of those, with one more in each row.
  const below = cells.plus(grid.width);
  const edges =
    direction === Direction.down
      ? below
      : below
          .plus(grid.area)
          .plus(row(placesAt(cells), scene).least)
          .plus(1);
  return new Column(scene.plane(plane).pointer).at(edges);
}
