import { range, shuffled } from "../random.js";
import { RING, SIDES } from "./draft.js";

/** Shaded cells that do not even touch at corners leave the rest connected. */
function scatter(draft) {
  draft.each((x, y) => {
    const isAlone = !RING.some(([dx, dy]) => draft.isShaded(x + dx, y + dy));
    if (isAlone && (draft.random(3) === 0 || (x === 3 && y === 3))) draft.set("shading", x, y);
  });
}

function viewFrom(draft, x, y) {
  return SIDES.reduce((sum, step) => sum + draft.ray(x, y, step, (...cell) => !draft.isShaded(...cell)).length, 1);
}

/** In each 5×5 tile, two blocks of given sizes that meet at a corner. */
function cornerPairs(draft, sizes) {
  draft.each((x, y) => {
    sizes().forEach((size, i) => {
      const sign = i ? 1 : -1;
      const cells = [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ]
        .slice(0, size)
        .map(([dx, dy]) => [x + 1 + i + sign * dx, y + 1 + i + sign * dy]);
      const clue = draft.random(size);
      cells.forEach((cell, j) => (j === clue ? draft.set("numbers", ...cell, size) : draft.set("shading", ...cell)));
    });
  }, 5);
}

function mazeOfUnshaded(draft) {
  const isOpen = draft.tree();
  draft.each((x, y) => draft.set("shading", x, y, +!isOpen(x, y)));
  return isOpen;
}

export const shadingGenres = {
  chainedb: (draft) => cornerPairs(draft, () => shuffled(draft.random, [1, 2, 3, 4]).slice(2)),

  mrtile: (draft) => cornerPairs(draft, () => Array(2).fill(1 + draft.random(4))),

  dominion(draft) {
    const { side, random } = draft;
    for (let y = 0; y < side; y += 5) {
      const phase = random(2);
      for (let x = 0; x < side; x++) {
        draft.set("shading", x, y + 2 + (((x >> 1) + phase) % 2));
        if (x === 0 || random(3) === 0) draft.set("letters", x, y + random(2), 1 + y / 5);
      }
    }
    draft.set("letters", random(side), side - 1, 1 + side / 5);
  },

  heyawake(draft) {
    // Unshaded runs are four cells long, too short to cross a room.
    const offset = draft.random(5);
    draft.each((x, y) => draft.set("shading", x, y, +((x + 2 * y) % 5 === offset)));
    for (const { x, y, cells } of draft.rectangles("walls", [3, 4], [3, 4], { aligned: true }).all) {
      if (draft.random(3)) draft.set("numbers", x, y, cells.filter((cell) => draft.isShaded(...cell)).length);
    }
  },

  hitori(draft) {
    const { side, random } = draft;
    const [columns, rows] = [shuffled(random, range(side)), shuffled(random, range(side))];
    scatter(draft);
    draft.each((x, y) =>
      draft.set("numbers", x, y, 1 + (draft.isShaded(x, y) ? random(side) : (columns[x] + rows[y]) % side)),
    );
  },

  kurodoko(draft) {
    scatter(draft);
    draft.each(
      (x, y) => !draft.isShaded(x, y) && draft.random(6) === 0 && draft.set("numbers", x, y, viewFrom(draft, x, y)),
    );
  },

  lightup(draft) {
    const isFloor = (x, y) => draft.get("numbers", x, y) === -1;
    const hasLight = (x, y) => draft.get("lights", x, y) === 1;
    draft.each((x, y) => draft.random(5) === 0 && draft.set("numbers", x, y, -2));
    draft.each((x, y) => {
      const isLit = SIDES.some((step) => draft.ray(x, y, step, isFloor).some((cell) => hasLight(...cell)));
      if (isFloor(x, y) && !isLit) draft.set("lights", x, y);
    });
    draft.each((x, y) => {
      if (!isFloor(x, y) && draft.random(2))
        draft.set("numbers", x, y, SIDES.filter(([dx, dy]) => hasLight(x + dx, y + dy)).length);
    });
  },

  nurikabe(draft) {
    draft.each((x, y) => draft.set("shading", x, y, +(x % 2 === 0 || y % 2 === 0)));
    for (let y = 1; y < draft.side; y += 2) {
      for (let x = 1, start = 1; x < draft.side; x += 2) {
        if (x + 2 < draft.side && draft.random(2)) {
          draft.set("shading", x + 1, y, 0);
        } else {
          draft.set("numbers", start + draft.random(x - start + 1), y, x - start + 1);
          start = x + 2;
        }
      }
    }
  },

  nurimaze(draft) {
    const isOpen = mazeOfUnshaded(draft);
    draft.outline("walls", (x, y) => `${(x + (y % 2)) >> 1},${y},${isOpen(x, y)}`);
    draft.each((x, y) => draft.set("symbols", x, y, isOpen(x, y) && draft.random(10) === 0 ? 4 : 0));
    const last = draft.side - 2;
    for (let x = last, y = last; x + y > 0; isOpen(x - 1, y) ? x-- : y--)
      draft.set("symbols", x, y, draft.random(4) ? 0 : 3);
    draft.set("symbols", 0, 0, 1);
    draft.set("symbols", last, last, 2);
  },

  nurimisaki(draft) {
    const isOpen = mazeOfUnshaded(draft);
    draft.each((x, y) => {
      const isCape = isOpen(x, y) && SIDES.filter(([dx, dy]) => isOpen(x + dx, y + dy)).length === 1;
      if (isCape) draft.set("numbers", x, y, draft.random(2) ? -2 : viewFrom(draft, x, y));
    });
  },

  shakashaka(draft) {
    const tiles = ["#54#5..42..3#23#", "5454232354542323", "54..23..##54..23", "....####54..23.."];
    draft.each((x, y) => draft.set("numbers", x, y, -2));
    draft.each((left, top) => {
      [...tiles[draft.random(tiles.length)]].forEach((symbol, i) => {
        const cell = [left + (i % 4), top + (i >> 2)];
        if (symbol !== "#") draft.set("numbers", ...cell, -1);
        draft.set("triangles", ...cell, Number(symbol) || 0);
      });
    }, 5);
    draft.each((x, y) => {
      if (draft.get("numbers", x, y) !== -2 || draft.random(2)) return;
      draft.set("numbers", x, y, SIDES.filter(([dx, dy]) => draft.get("triangles", x + dx, y + dy) > 1).length);
    });
  },

  shimaguni(draft) {
    const { all, ids } = draft.rectangles("walls", [3, 4], [3, 4], { aligned: true });
    const sizes = [];
    for (const { x, y, width, height, cells } of all) {
      const inner = cells.filter((cell) => cell[0] < x + width - 1 && cell[1] < y + height - 1);
      const taken = [sizes[ids[y * draft.side + x - 1]], sizes[ids[(y - 1) * draft.side + x]]];
      const size = 1 + shuffled(draft.random, range(inner.length)).find((index) => !taken.includes(index + 1));
      sizes.push(size);
      for (const cell of inner.slice(0, size)) draft.set("shading", ...cell);
      if (draft.random(2)) draft.set("numbers", x, y, size);
    }
  },

  tapa(draft) {
    const isWall = draft.tree();
    draft.each((x, y) => {
      draft.set("shading", x, y, +isWall(x, y));
      if (isWall(x, y) || draft.random(3)) return;
      const ring = RING.map(([dx, dy]) => +isWall(x + dx, y + dy)).join("");
      const runs = (ring.slice(ring.indexOf("0")) + ring.slice(0, ring.indexOf("0"))).match(/1+/g);
      draft.set(
        "numbers",
        x,
        y,
        Number(
          runs
            .map((run) => run.length)
            .sort()
            .join(""),
        ),
      );
    });
  },
};
