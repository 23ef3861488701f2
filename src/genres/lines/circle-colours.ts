// Whether the circles of unknown colour in a Kuroshiro Loop can be given colours.
import * as p from "../../vocabulary.js";

/**
 * 1 for a track from circle to circle that no colouring fits, where a turn changes the colour, and else 0.
 * Of the circles in `pearls`, those of `known` have a colour.
 */
export function colourClash(pearls: p.Plane, known: p.Fact<p.Mask>): p.Measure {
  return (places, scene) => {
    const [from, to] = [p.atStart, p.atEnd].map((at) => at((ends) => p.exact(ends.cells()))(places, scene).least);
    const turns = p.turnCount(places, scene).least;
    const counts = turns.below(2).and(places.applies);

    // A cell has two claims, that it is white and that it is black. A track joins those that stand or fall together.
    const claimCount = p.Column.indices(scene.grid.area).plus(1).times(2).total("max", 0);
    const claimOf = (cells: p.Column, isBlack: p.Column | number): p.Column => cells.times(2).plus(isBlack);
    const roots = [0, 1].reduce((claims, isBlack) => {
      const own = claimOf(from, isBlack);
      return claims.joined(own, counts.choose(claimOf(to, turns.plus(isBlack).and(1)), own));
    }, p.Column.indices(claimCount));

    const given = scene.get(known).list();
    const trueRoots = roots.at(claimOf(given, scene.plane(pearls).atCells(given).minus(1)));
    const isTrue = trueRoots.above(-1).grouped("min", trueRoots, claimCount, 0);
    const [white, black] = [0, 1].map((isBlack) => roots.at(claimOf(from, isBlack)));
    const clashes = white.equals(black).or(isTrue.at(white).and(isTrue.at(black)));
    return p.exact(clashes.and(1), counts);
  };
}
