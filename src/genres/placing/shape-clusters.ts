// Clusters: equal shapes that are joined within a room.
import * as p from "../../vocabulary.js";
import { anyShape } from "./three-shapes.js";

/** By their usual codes, the rules for the clusters on some cells. A cell that is in doubt may get any shape. */
export function clusterRules(source: p.Fact<p.Values>, filled: p.Fact<p.Mask>): Record<string, p.Rule> {
  const joins = p.formula((scene) => {
    const [cells, inRooms] = [scene.get(filled), scene.get(p.unwalled)];
    const equal = scene.get(source).equalNeighbours().and(p.Links.within(cells.sure)).and(inRooms);
    return cells.isExact ? equal : equal.upTo(equal.or(inRooms.touching(cells.undecided)));
  });
  const clusters = p.regionsOf(filled, joins);
  const contacts = p.touching(clusters);

  /** A row for each cluster. */
  const traits = p.formula((scene) => {
    const cells = scene.get(contacts).among.cells();
    const [shapes, rooms] = [scene.get(source).atCells(cells), scene.get(p.rooms).idsAt(cells)];
    const isShape = shapes.above(anyShape.min - 1).and(shapes.below(anyShape.max + 1));
    return { shapes, rooms, isShape, firstAlike: shapes.firstAlike(rooms) };
  });

  /** How many other rooms a cluster's shape goes on into: 0, 1, or 2 for more. */
  const roomsEntered: p.Measure = (places, scene) => {
    const [{ a, b }, { shapes, rooms }, cells] = [scene.get(contacts), scene.get(traits), scene.get(filled)];
    const goesOn = shapes
      .at(a)
      .equals(shapes.at(b))
      .and(rooms.at(a).differs(rooms.at(b)));
    const extreme = (fold: "min" | "max", none: number): p.Column => {
      const beyond = (own: p.Column, other: p.Column): p.Column =>
        goesOn.choose(rooms.at(other), none).grouped(fold, own, places.length, none);
      return beyond(a, b)[fold](beyond(b, a));
    };
    const [first, last] = [extreme("min", scene.grid.area), extreme("max", -1)];
    const least = last.above(-1).and(1).plus(first.below(last).and(1));
    if (cells.isExact) return p.exact(least);
    const besideOpen = p.Links.within(scene.grid.all).touching(cells.undecided).ends();
    return { least, most: scene.get(clusters).counts(besideOpen).above(0).choose(2, least) };
  };

  /** 1 if a cluster can no longer join every other of its shape in its room. */
  const isDivided: p.Measure = (places, scene) => {
    const { firstAlike, isShape } = scene.get(traits);
    const reach = scene.get(clusters).possible.idsAt(places.cells());
    const isApart = reach.differs(reach.at(firstAlike)).and(1);
    return p.exact(isApart.grouped("max", firstAlike, places.length, 0).at(firstAlike), isShape);
  };

  /** By how much a room's largest cluster exceeds what its smallest can become. It leaves out shapes that are in pieces. */
  const imbalance: p.Measure = (places, scene) => {
    const [{ rooms, firstAlike, isShape }, cells] = [scene.get(traits), scene.get(filled)];
    const sizes = scene.get(clusters).counts(cells);
    const isWhole = sizes.grouped("sum", firstAlike, sizes.length, 0).at(firstAlike).equals(sizes).and(isShape);
    const extreme = (fold: "min" | "max", none: number): p.Column =>
      isWhole.choose(sizes, none).grouped(fold, rooms, places.length, none);
    const excess = extreme("max", 0).minus(extreme("min", scene.grid.area));
    return p.exact(cells.isExact ? excess : excess.minus(scene.get(p.rooms).counts(cells.undecided)));
  };

  return {
    nmAdjacentGt2: p.every(clusters, roomsEntered, p.atMost(1)),
    nmDivide: p.every(clusters, isDivided, 0),
    nmSizeNe: p.every(p.rooms, imbalance, p.atMost(0)),
    nmAdjacentLt2: p.every(clusters, roomsEntered, p.atLeast(1)),
  };
}
