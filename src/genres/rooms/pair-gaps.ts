// How far apart the two shaded cells of a room lie.
import * as p from "../../vocabulary.js";

/** Whether some links lead straight from one cell to another. */
function isOpen(from: number, to: number, links: p.Mask, step: number): boolean {
  for (let cell = Math.min(from, to); cell < Math.max(from, to); cell += step) if (!links.has(cell)) return false;
  return true;
}

/** For each room with exactly two, the cells between them on the shortest way through it. For the others, -1. */
function gapsIn(scene: p.Scene): p.Column {
  const [rooms, shaded, { right, down }] = [scene.get(p.rooms), scene.get(p.shaded), scene.get(p.unwalled)];
  const { cols, rows } = scene;
  const cells = shaded.list();
  const [counts, ids] = [rooms.counts(shaded), rooms.idsAt(cells)];
  const starts = cells.grouped("min", ids, rooms.length, cols * rows);
  const goals = cells.grouped("max", ids, rooms.length, -1);

  // Rooms share no cell, so one set serves every search.
  const reached = scene.grid.emptyMask();
  function stepsBetween(start: number, goal: number): number {
    // Most rooms have a way with at most one turn, which spares the search.
    const across = (goal % cols) - (start % cols);
    const isDirect =
      (isOpen(start, start + across, right, 1) && isOpen(start + across, goal, down, cols)) ||
      (isOpen(start, goal - across, down, cols) && isOpen(goal - across, goal, right, 1));
    if (isDirect) return Math.abs(across) + (goal - across - start) / cols;

    const queue: number[] = [];
    const reach = (cell: number): void => {
      if (reached.has(cell)) return;
      reached.add(cell);
      queue.push(cell);
    };
    reach(start);
    let steps = 0;
    for (let next = 0; !reached.has(goal); steps++) {
      for (const end = queue.length; next < end; next++) {
        const cell = queue[next];
        if (down.has(cell - cols)) reach(cell - cols);
        if (right.has(cell - 1)) reach(cell - 1);
        if (right.has(cell)) reach(cell + 1);
        if (down.has(cell)) reach(cell + cols);
      }
    }
    return steps;
  }
  return p.Column.from(rooms.count, (room) =>
    counts.read(room) === 2 ? stepsBetween(starts.read(room), goals.read(room)) - 1 : -1,
  );
}

const gaps = /* @__PURE__ */ p.fact(gapsIn);

/** A measure of `rooms`. It takes two shaded cells as final: the genre must forbid more. */
export const cellsBetweenPair: p.Measure = (_, scene) => {
  const found = scene.get(gaps);
  return { least: found, most: found, applies: found.above(-1), isCount: true };
};
