// A door is a stretch of wall between two unshaded cells.
import * as p from "../../vocabulary.js";

/** A row for each door: first those that lead to the right, then those that lead down. */
const doorways = /* @__PURE__ */ p.formula((scene) => {
  const { right, down } = scene.get(p.walled).and(p.Links.within(scene.get(p.unshaded)));
  const [lefts, uppers] = [right.list(), down.list()];
  const [near] = p.stacked([lefts], [uppers]);
  const isLevel = p.Column.indices(near.length).below(lefts.length);
  return { lefts, uppers, near, far: near.step(isLevel.choose(p.Direction.right, p.Direction.down)) };
});

const doors = /* @__PURE__ */ p.formula((scene): p.Places => {
  const { lefts, uppers, near, far } = scene.get(doorways);
  return {
    cells: () => near,
    length: near.length,
    paint(brush) {
      brush.ownedBy(p.Column.indices(lefts.length)).link(lefts, p.Direction.right);
      brush.ownedBy(p.Column.indices(uppers.length).plus(lefts.length)).link(uppers, p.Direction.down);
      for (const cells of [near, far]) brush.points(cells);
    },
  };
});

const roomBeside =
  (which: "min" | "max"): p.Measure =>
  (_, scene) => {
    const [rooms, { near, far }] = [scene.get(p.rooms), scene.get(doorways)];
    return p.exact(rooms.idsAt(near)[which](rooms.idsAt(far)));
  };

/** As in pzprjs, a room with walls inside it makes a pair with itself. */
export const oneDoorPerPair = /* @__PURE__ */ (() => p.distinct(doors, roomBeside("min"), roomBeside("max")))();
