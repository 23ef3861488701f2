import * as p from "../../vocabulary.js";
import { pairsApart, type Pairs } from "./region-pairs.js";

/** For each region, the one that holds all its image in the right or the bottom side of its box, or else -1. */
function imagesOf(regions: p.Regions, scene: p.Scene, isBelow: boolean): p.Column {
  const { grid } = scene;
  const cells = grid.all.list();
  const ids = regions.idsAt(cells);
  const lines = (isBelow ? p.row : p.column)(p.placesAt(cells), scene).least;
  const steps = lines.grouped("max", ids, regions.length, 0).at(ids).minus(lines).times(2).plus(1);
  const isOnBoard = lines.plus(steps).below(isBelow ? grid.height : grid.width);
  const images = isOnBoard.choose(cells.plus(isBelow ? steps.times(grid.width) : steps), -1);
  const holders = regions.idsAt(images.on(grid));
  const first = holders.grouped("min", ids, regions.length, 2 ** 30);
  return first.equals(holders.grouped("max", ids, regions.length, -1)).choose(first, -1);
}

/**
 * The regions on both sides of a mirror are each other's image in it. A region that lay on both sides
 * of the mirror's line would meet its own image, so that line can only be a side of its box.
 */
export function reflectedIn(mirrors: p.Fact<p.Links>, areas: p.Fact<p.Regions>): p.Rule {
  const all = p.where(areas, p.size, p.atLeast(1));
  const oneWay = (isBelow: boolean): p.Rule => {
    const pairs = p.formula((scene) => {
      const { down, right } = scene.get(mirrors);
      return pairsApart(scene.get(all), isBelow ? down : right, isBelow ? scene.grid.width : 1);
    });
    function compare({ among, a, b, applies }: Pairs, scene: p.Scene): Record<"same" | "differ", p.Column> {
      const { least, most } = p.size(among, scene);
      const isFinished = least.equals(most);
      const areKnown = isFinished.at(a).and(isFinished.at(b)).and(applies);
      const sizesDiffer = least
        .at(a)
        .above(most.at(b))
        .or(least.at(b).above(most.at(a)));
      const same = imagesOf(scene.get(areas), scene, isBelow).at(a).equals(b).and(areKnown).without(sizesDiffer);
      return { same, differ: sizesDiffer.and(applies).or(areKnown.without(same)) };
    }
    return p.allMatch(pairs, { compare });
  };
  return p.allOf(oneWay(false), oneWay(true));
}
