// Columns that measures of several families are made from.
import { Direction, type Plane } from "../board/board.js";
import { Column } from "../engine/column.js";
import type { Scene } from "../engine/scene.js";
import { row } from "./cells.js";
import { placesAt } from "./places.js";

/** Some tables as one, with their rows one after the other. A table is a list of columns of one length. */
export function stacked(...tables: (readonly Column[])[]): Column[] {
  const starts = tables.reduce((some, [first], i) => [...some, first.and(0).plus(1).total("sum", some[i])], [0]);
  return tables[0].map(({ grid }, column) => {
    const rows = tables.reduce(
      (all, table, i) => all.put(Column.indices(table[column].length).plus(starts[i]), table[column]),
      Column.indices(starts[tables.length]),
    );
    return grid ? rows.on(grid) : rows;
  });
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
