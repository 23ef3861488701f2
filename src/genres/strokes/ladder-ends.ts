// The rooms at the two ends of a ladder.
import * as p from "../../vocabulary.js";
import type { Bars } from "./bars.js";

/** For each direction of ladder: its cells, and the rooms at their ends, with -1 off the board. */
function endsOf(scene: p.Scene, ladders: Bars, bound: "sure" | "possible"): [p.Column, p.Column, p.Column][] {
  const rooms = scene.get(p.rooms);
  return [p.Direction.up, p.Direction.left].map((direction) => {
    const cells = scene.get(ladders.along(direction))[bound].list();
    return [cells, rooms.idsAt(cells.step(direction)), rooms.idsAt(cells.step(p.opposite(direction)))];
  });
}

/** The ladders that have an end on the frame, or one room at both ends. */
export function leadingNowhere(ladders: Bars): p.Fact<p.Mask> {
  return p.formula((scene) =>
    endsOf(scene, ladders, "sure")
      .map(([cells, from, to]) => scene.grid.maskOf(cells, from.min(to).below(0).or(from.equals(to))))
      .reduce((some, next) => some.or(next)),
  );
}

/** The ladders with an end on one of some edges. */
export function endingOn(ladders: Bars, edges: p.Fact<p.Links>): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const [up, down, left, right] = scene.get(edges).leading();
    return scene
      .get(ladders.upright)
      .and(up.or(down))
      .or(scene.get(ladders.level).and(left.or(right)));
  });
}

/** For `rooms`: 1 for those that no ladder can reach, or join to the largest group of the others, and else 0. */
export function cutOff(ladders: Bars): p.Measure {
  return ({ length }, scene) => {
    const ends = endsOf(scene, ladders, "possible");
    const rooms = p.Column.indices(length);
    const groups = ends.reduce((some, [, from, to]) => some.joined(from, to), rooms);
    const isReached = ends
      .map(([, from, to]) => to.above(-1).grouped("min", groups.at(from), length, 0))
      .reduce((some, next) => some.or(next));
    const sizes = rooms.and(0).plus(1).grouped("sum", groups, length, 0).and(isReached);
    const isLargest = sizes.equals(sizes.total("max", 1));
    return p.exact(groups.differs(isLargest.choose(rooms, length).total("min", length)).and(1));
  };
}
