// Arrows that pair up by pointing at each other, with nothing between them.
import * as p from "../../vocabulary.js";
import { cellsBetween, couplesOf, nearest, type Couples } from "./couples.js";
import { values } from "./latin.js";

export interface Facing {
  readonly couples: p.Fact<Couples>;
  /** The arrows that can have no partner. */
  readonly alone: p.Fact<p.Mask>;
  /** The empty cells at which no arrow can come to point. */
  readonly unseen: p.Fact<p.Mask>;
}

/** No arrow sees past one of `blocks`, nor pairs with what stands there. */
export function facing(arrows: p.Fact<p.Mask>, blocks: p.Fact<p.Mask>): Facing {
  const stops = p.formula((scene) => scene.get(arrows).possible.or(scene.get(blocks).sure));
  const ways = (scene: p.Scene, cells: p.Column): p.Column =>
    scene.get(blocks).at(cells).choose(p.Clue.none, scene.get(values).atCells(cells));
  const orOpen = (scene: p.Scene, cells: p.Column, truths: p.Column): p.Column =>
    scene.unfinished ? truths.or(scene.get(arrows).undecided.at(cells)) : truths;

  const sights = p.formula((scene) => {
    const cells = scene.get(arrows).list();
    const own = scene.get(values).atCells(cells);
    const seen = p.byDirection(own, (way) => nearest(scene, cells, stops, way), -1);
    const met = ways(scene, seen);
    return { cells, seen, isMet: p.byDirection(own, (way) => met.equals(p.opposite(way)), 0) };
  });

  return {
    couples: p.formula((scene) => {
      const { cells, seen, isMet } = scene.get(sights);
      // The first of the two speaks for a pair, unless the second cannot see it.
      return couplesOf(cells, seen, isMet.and(seen.above(cells).or(scene.get(blocks).at(cells))));
    }),
    alone: p.formula((scene) => {
      const { cells, seen, isMet } = scene.get(sights);
      return scene.grid.maskOf(cells, orOpen(scene, seen, isMet).equals(0));
    }),
    unseen: p.formula((scene) => {
      const cells = scene.get(stops).not().list();
      const areSeen = p.DIRECTIONS.map((way) => {
        const seen = nearest(scene, cells, stops, way);
        return orOpen(scene, seen, ways(scene, seen).equals(p.opposite(way)));
      });
      return scene.grid.maskOf(cells, areSeen.reduce((some, next) => some.or(next)).equals(0));
    }),
  };
}

/** By their usual codes: paired arrows have a cell between them, and every arrow is paired. */
export const spacedPairs = ({ couples, alone }: Facing): Record<string, p.Rule> => ({
  arAdjPair: p.every(couples, cellsBetween(couples), p.atLeast(1)),
  arAlone: p.noneOf(alone),
});
