// The sides of cells as the nodes of a graph. Those on the frame come first, numbered as the places outside them are.
import * as p from "../../vocabulary.js";

function placeBeside(scene: p.Scene, cells: p.Column, direction: number): p.Column {
  const { width, height } = scene.grid;
  const line = (direction <= p.Direction.down ? p.column : p.row)(p.placesAt(cells), scene).least;
  return [width, width, height].slice(0, direction - 1).reduce((place, side) => place.plus(side), line);
}

/** Every node, and for each `Direction` from up to right the node on that side of each cell. */
export function sidesOfCells(scene: p.Scene): [nodes: p.Column, sides: p.Column[]] {
  const [cells, onFrame] = [scene.grid.all.list(), scene.outside.area];
  const sides = p.DIRECTIONS.map((direction) => {
    const next = cells.step(direction);
    const firsts = direction & 1 ? next : cells;
    const inner = (direction > p.Direction.down ? firsts.plus(scene.grid.area) : firsts).plus(onFrame);
    return next.above(-1).choose(inner, placeBeside(scene, cells, direction));
  });
  return [p.Column.indices(cells.and(0).plus(2).total("sum", onFrame)), sides];
}
