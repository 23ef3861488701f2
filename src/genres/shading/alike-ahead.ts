import * as p from "../../vocabulary.js";

/** 1 for a place whose arrow points at another of the places with the same value, however far away. The others lack it. */
export function alikeAhead(plane: p.Plane): p.Measure {
  return (places, scene) => {
    const cells = places.cells();
    const [values, arrows] = [plane, p.arrows].map((some) => scene.plane(some).atCells(cells));
    const [inColumn, inRow] = [p.column, p.row].map((line) => values.firstAlike(line(places, scene).least));
    const farthest = p.DIRECTIONS.reduce((found, way) => {
      const group = way > p.Direction.down ? inRow : inColumn;
      const ends =
        way & 1 ? cells.grouped("min", group, cells.length, 2 ** 30) : cells.grouped("max", group, cells.length, 0);
      return arrows.equals(way).choose(ends.at(group), found);
    }, cells);
    const isSeen = farthest.differs(cells);
    return { ...p.exact(isSeen.and(1), isSeen), paint: (brush) => brush.points(farthest.on(scene.grid)) };
  };
}
