// Rules that keep equal values apart.
import * as p from "../../vocabulary.js";
import { written } from "./latin.js";

/** No two cells that share a side hold the same number. */
export const noEqualAdjacent = (source: p.Fact<p.Values>): p.Rule =>
  p.noNeighbours(p.both(p.linksWithin(written(source)), p.equalNeighbours(source)));

/** No two cells of `among` that share a side or a corner hold the same value. */
export function noEqualTouching(source: p.Fact<p.Values>, among: p.Fact<p.Mask>): p.Rule {
  const offenders = p.formula((scene) => {
    const { grid } = scene;
    const [values, cells] = [scene.get(source), scene.get(among).sure];
    const slanting = [-1, 1].map((dx) => {
      const uppers = cells.and(cells.beside(dx, 1)).list();
      const equal = grid.maskOf(
        uppers,
        values.atCells(uppers).equals(values.atCells(uppers.plus(grid.width).plus(dx).on(grid))),
      );
      return equal.or(equal.beside(-dx, -1));
    });
    return slanting.reduce((some, next) => some.or(next), p.Links.within(cells).and(values.equalNeighbours()).ends());
  });
  return p.noneOf(offenders);
}
