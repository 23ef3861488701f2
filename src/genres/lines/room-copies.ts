// Rooms of one shape, exactly as they lie, that must hold the same lines.
import * as p from "../../vocabulary.js";
import { grey } from "./grey-rooms.js";

/** As in pzprjs, a room's first cell speaks for it. */
export const greyRooms = /* @__PURE__ */ (() => p.where(p.rooms, p.value(grey), 1))();

/** The ways in which a shape can be turned and mirrored. */
const ORIENTATIONS = 8;

/** For each grey room, the first that has its shape as it lies; -1 for the others. */
const models = /* @__PURE__ */ p.formula((scene) => {
  const among = scene.get(greyRooms);
  const kinds = p.shape(among, scene).least.minus(1);
  const b = p.Column.indices(among.length);
  let [found, left] = [b.or(-1), among.applies!];
  // Of the congruent rooms that are left, each round takes those that lie like the first.
  for (let round = 0; round < ORIENTATIONS; round++) {
    const a = b.grouped("min", left.choose(kinds, -1), among.length, 2 ** 30).at(left.choose(kinds, -1));
    const { same } = p.shapeAsPlaced.compare({ among, a, b, applies: left }, scene);
    [found, left] = [same.choose(a, found), left.without(same)];
  }
  return found;
});

const copies = /* @__PURE__ */ p.formula((scene) => {
  const found = scene.get(models);
  return scene
    .get(p.rooms)
    .cellsOf(found.above(-1).and(found.below(p.Column.indices(found.length))))
    .list();
});

/** For each cell of `copies`, the one in the same place of the model. */
const twinsInPlace = /* @__PURE__ */ p.formula((scene) => {
  const [cells, firsts] = [scene.get(copies), scene.get(greyRooms).cells()];
  const shifts = firsts.at(scene.get(models)).minus(firsts);
  return cells.plus(shifts.at(scene.get(p.rooms).idsAt(cells))).on(scene.grid);
});

/** The same by the order in which pzprjs lists a room's cells, which a wall inside a room can change. */
const twinsInSearch = /* @__PURE__ */ p.fact((scene) => {
  const [rooms, found, cells] = [p.rooms(scene), models(scene), copies(scene)];
  const { up, down, left, right } = p.Direction;
  const seen = scene.grid.emptyMask();
  const orders = Array.from({ length: rooms.count }, (_, room) =>
    found.read(room) < 0 ? [] : p.depthFirst(p.unwalled(scene), rooms.first(room + 1), [up, left, right, down], seen),
  );
  const twins = new Map(orders.flatMap((order, room) => order.map((cell, i) => [cell, orders[found.read(room)][i]])));
  return p.Column.from(cells.length, (row) => twins.get(cells.read(row))!).on(scene.grid);
});

function linesLike(twinsFact: p.Fact<p.Column>): p.Rule {
  const differs: p.Measure = (places, scene) => {
    const [rooms, steps, cells, twins] = [
      scene.get(p.rooms),
      scene.get(p.steps),
      scene.get(copies),
      scene.get(twinsFact),
    ];
    const beyond = (one: p.Column, other: p.Column): p.Column =>
      steps.exitsAt(one).without(steps.possible.exitsAt(other));
    const odd = beyond(cells, twins).or(beyond(twins, cells)).grouped("max", rooms.idsAt(cells), places.length, 0);
    return { ...p.exact(odd), paint: (brush) => brush.regions(rooms, scene.get(models)) };
  };
  return p.every(p.rooms, differs, 0);
}

export const sameLinesInPlace = (): p.Rule => linesLike(twinsInPlace);

/** The same as pzprjs judges it. */
export function sameLinesInSearch(): p.Rule {
  const dangling = p.both(p.endsOf(p.insideOne(p.rooms, p.walled)), p.meeting(p.rooms, p.filled(grey)));
  return p.allOf(
    p.whenAny(dangling, linesLike(twinsInSearch)),
    p.whenAny(p.not(p.ifAny(dangling, p.allCells)), sameLinesInPlace()),
  );
}
