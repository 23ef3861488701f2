import { SIDES, STEPS } from "./draft.js";

/** Draws the loop that runs around a tree, and lists its cells in order, each with the direction that it leaves in. */
function drawLoop(draft, options) {
  const has = draft.tree(options);
  // The tree's cells stand for the corners between the loop's cells. The loop keeps the tree on its right.
  const headingAt = (x, y) => {
    const [upLeft, upRight, downLeft, downRight] = [has(x - 1, y - 1), has(x, y - 1), has(x - 1, y), has(x, y)];
    return downRight && !upRight ? 4 : downLeft && !downRight ? 2 : upLeft && !downLeft ? 3 : 1;
  };
  const loop = [];
  for (let x = 0, y = 0; loop.length === 0 || x + y > 0;) {
    const heading = headingAt(x, y);
    loop.push({ x, y, heading });
    draft.setEdge("lines", x, y, heading);
    [x, y] = [x + STEPS[heading][0], y + STEPS[heading][1]];
  }
  const turnsAt = (i) => loop.at(i % loop.length).heading !== loop.at((i - 1) % loop.length).heading;
  return { loop, has, turnsAt };
}

export const lineGenres = {
  country(draft) {
    const { loop } = drawLoop(draft);
    const rooms = [];
    for (let start = 0, length; start < loop.length; start += length) {
      length = 3 + draft.random(5);
      const stretch = loop.slice(start, start + length);
      for (const { x, y } of stretch) rooms[y * draft.side + x] = start;
      const [{ x, y }] = stretch.sort((a, b) => a.x - b.x || a.y - b.y);
      if (draft.random(2)) draft.set("numbers", x, y, stretch.length);
    }
    draft.outline("walls", (x, y) => rooms[y * draft.side + x]);
  },

  firefly(draft) {
    const { loop, turnsAt } = drawLoop(draft, { prune: true });
    for (let start = 0, end; start < loop.length; start = end) {
      end = Math.min(start + 3 + draft.random(8), loop.length);
      let turns = 0;
      for (let i = start + 1; i < end; i++) turns += turnsAt(i);
      const { x, y, heading } = loop[start];
      draft.set("arrows", x, y, heading);
      draft.set("numbers", x, y, draft.random(3) ? turns : -2);
    }
  },

  kaero(draft) {
    draft.rectangles("walls", [3, 4]).all.forEach(({ x, y, width, height }, room) => {
      draft.set("letters", x + draft.random(width), y + height - 1, room + 1);
      if (x === 0) return;
      draft.set("letters", x - 1, y, room + 1);
      draft.setEdge("lines", x, y, 3);
      draft.setEdge("lines", x, y, draft.random(2) ? 2 : 4);
    });
  },

  mashu(draft) {
    const { loop, turnsAt } = drawLoop(draft, { prune: true });
    loop.forEach(({ x, y }, i) => {
      const isBesideTurn = turnsAt(i - 1) || turnsAt(i + 1);
      if (turnsAt(i) !== isBesideTurn && draft.random(2)) draft.set("pearls", x, y, turnsAt(i) ? 2 : 1);
    });
  },

  slither(draft) {
    const isInside = draft.tree({ prune: true });
    draft.each((x, y) => {
      const fenced = SIDES.map(([dx, dy]) => isInside(x, y) !== isInside(x + dx, y + dy));
      fenced.forEach((isFenced, i) => isFenced && draft.setEdge("fences", x, y, i + 1));
      if (draft.random(2)) draft.set("numbers", x, y, fenced.filter(Boolean).length);
    });
  },

  yajilin(draft) {
    const { has } = drawLoop(draft, { prune: true });
    draft.each((x, y) => !has(x, y) && draft.set("shading", x, y), 2);
    draft.each((x, y) => !has(x & ~1, y & ~1) && !draft.isShaded(x, y) && draft.countingArrow(x, y));
  },
};
