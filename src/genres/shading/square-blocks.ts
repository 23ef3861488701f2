import * as p from "../../vocabulary.js";

/** No block of some cells sees another of its size along a row or a column. One that is no rectangle looks from its box. */
export function noEqualsInSight(cellsFact: p.Fact<p.Mask>, blocksFact: p.Fact<p.Regions>): p.Rule {
  const size = p.ofRegion(blocksFact, p.finalSize);
  function looking(way: number): p.Rule {
    const isUp = way === p.Direction.up;
    const rims = p.formula((scene) =>
      scene.get(cellsFact).without(scene.get(cellsFact).sure.beside(isUp ? 0 : -1, isUp ? -1 : 0)),
    );
    const sizeSeen: p.Measure = (places, scene) => {
      const [blocks, cells] = [scene.get(blocksFact), places.cells()];
      const [ids, line] = [blocks.idsAt(cells), (isUp ? p.row : p.column)(places, scene).least];
      const inset = line.minus(line.grouped("min", ids, blocks.length, 2 ** 30).at(ids));
      const onBox = cells.minus(isUp ? inset.times(scene.grid.width) : inset).on(scene.grid);
      const ofSeen = (measure: p.Measure): p.Interval =>
        p.ofNext(cellsFact, way, measure)({ ...places, cells: () => onBox }, scene);
      return {
        ...ofSeen(size),
        paint: (brush) => [ids, ofSeen(p.whichOf(blocksFact)).least].forEach((some) => brush.regions(blocks, some)),
      };
    };
    return p.every(rims, p.uncounted(sizeSeen), p.otherThan(size));
  }
  return p.allOf(looking(p.Direction.up), looking(p.Direction.left));
}
