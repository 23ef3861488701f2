// How far apart the two shaded cells of a room lie.
import * as p from "../../vocabulary.js";

/** For each room with exactly two, the cells between them on the shortest way through it. For the others, -1. */
const gaps = /* @__PURE__ */ p.fact((scene) => {
  const [rooms, shaded, { right, down }] = [scene.get(p.rooms), scene.get(p.shaded), scene.get(p.unwalled)];
  const { cols, rows } = scene;
  const cells = shaded.list();
  const [counts, starts] = [rooms.counts(shaded), cells.grouped("max", rooms.idsAt(cells), rooms.length, -1)];
  // Rooms share no cell, so one table serves every search. It holds the steps from the start, plus 1.
  const [reached, queue] = [scene.table(cols * rows), scene.table(cols * rows)];
  let end = 0;
  const reach = (cell: number, steps: number): void => {
    if (reached.at(cell)) return;
    reached.set(cell, steps);
    queue.set(end++, cell);
  };
  return p.Column.from(rooms.count, (room) => {
    if (counts.read(room) !== 2) return -1;
    end = 0;
    reach(starts.read(room), 1);
    for (let next = 0; next < end; next++) {
      const cell = queue.at(next);
      const steps = reached.at(cell);
      if (next > 0 && shaded.has(cell)) return steps - 2;
      if (down.has(cell - cols)) reach(cell - cols, steps + 1);
      if (right.has(cell - 1)) reach(cell - 1, steps + 1);
      if (right.has(cell)) reach(cell + 1, steps + 1);
      if (down.has(cell)) reach(cell + cols, steps + 1);
    }
    return -1;
  });
});

/** A measure of `rooms`. It takes two shaded cells as final: the genre must forbid more. */
export const cellsBetweenPair: p.Measure = (_, scene) => {
  const found = scene.get(gaps).at(p.Column.indices(scene.get(p.rooms).length));
  return { ...p.exact(found, found.above(-1)), isCount: true };
};
