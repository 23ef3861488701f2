import { range, shuffled } from "../random.js";

/** Two 5×5 tilings with no pentomino in common, so they can lie side by side any way up. */
const PENTOMINO_TILES = ["UUXLLUXXXLUUXFLPPFFLPPPFF", "YVVVIYYNVIYTNVIYTNNITTTNI"];

export const divisionGenres = {
  cbblock(draft) {
    // Each 5×2 tile is cut into two blocks of a top and a bottom strip. Odd bands use other shapes than even ones.
    const isMirrored = range(draft.side / 2).map(() => draft.random(2));
    const blockAt = (x, y) => {
      const across = isMirrored[y >> 1] ? 4 - (x % 5) : x % 5;
      return `${Math.floor(x / 5)},${y >> 1},${across < [3, 1, 4, 3][y % 4]}`;
    };
    draft.outline("borders", blockAt);
    draft.outline("seams", (x, y) => `${blockAt(x, y)},${y}`);
  },

  dbchoco(draft) {
    const { all, ids } = draft.rectangles(undefined, [1, 3], [2, 2]);
    draft.outline("borders", (x, y) => ids[y * draft.side + x]);
    for (const { x, y, width, cells } of all) {
      const greyRow = y + draft.random(2);
      for (const cell of cells) draft.set("grey", ...cell, +(cell[1] === greyRow));
      if (draft.random(2)) draft.set("numbers", x + draft.random(width), y + draft.random(2), width);
    }
  },

  fillomino(draft) {
    const { side, random } = draft;
    const { all, ids } = draft.rectangles(undefined, [1, 4], [1, 2]);
    const parents = range(all.length);
    const sizes = all.map(({ cells }) => cells.length);
    const areaAt = (x, y) => {
      let area = ids[y * side + x];
      while (parents[area] !== area) area = parents[area];
      return area;
    };
    for (let merges = 1; merges > 0;) {
      merges = 0;
      draft.each((x, y) => {
        for (const other of [areaAt(Math.max(x - 1, 0), y), areaAt(x, Math.max(y - 1, 0))]) {
          const area = areaAt(x, y);
          if (area === other || parents[other] !== other || sizes[area] !== sizes[other]) continue;
          parents[other] = area;
          sizes[area] *= 2;
          merges++;
        }
      });
    }
    draft.each((x, y) => draft.set(random(3) ? "entries" : "numbers", x, y, sizes[areaAt(x, y)]));
  },

  heteromino(draft) {
    const gaps = range(draft.side / 2).map(() => 3 * draft.random(Math.floor(draft.side / 3) + 1));
    const spare = draft.side % 3;
    const isHole = (x, y) => x >= gaps[y >> 1] && x < gaps[y >> 1] + spare;
    draft.each((x, y) => draft.set("holes", x, y, +isHole(x, y)));
    draft.outline("borders", (x, y) => {
      const across = x < gaps[y >> 1] ? x : x - spare;
      return isHole(x, y) ? "" : `${Math.floor(across / 3)},${y >> 1},${across % 3 < [2, 1, 1, 2][y % 4]}`;
    });
  },

  nikoji(draft) {
    for (const { x, y, width, height } of draft.rectangles("borders", [3, 5], [1, 2]).all) {
      draft.set("letters", x + (width % 3), y + height - 1, 3 * height + width - 5);
    }
  },

  pentominous(draft) {
    const letters = [];
    draft.each((left, top) => {
      const turn = draft.random(8);
      [...PENTOMINO_TILES[((left + top) / 5) % 2]].forEach((letter, i) => {
        const [x, y] = [turn & 1 ? 4 - (i % 5) : i % 5, turn & 2 ? 4 - Math.floor(i / 5) : Math.floor(i / 5)];
        letters[turn & 4 ? (top + x) * draft.side + left + y : (top + y) * draft.side + left + x] = letter;
      });
    }, 5);
    const { labels } = draft.board.planes.letters;
    draft.outline("borders", (x, y) => letters[y * draft.side + x]);
    draft.each(
      (x, y) => draft.random(6) === 0 && draft.set("letters", x, y, labels.indexOf(letters[y * draft.side + x])),
    );
  },

  sashigane(draft) {
    const { all, ids } = draft.rectangles(undefined, [3, 5], [2, 2]);
    draft.outline("borders", (x, y) => {
      const id = ids[y * draft.side + x];
      return 2 * id + +(x - all[id].x < (y % 2 ? 1 : all[id].width - 1));
    });
    for (const { x, y, width } of all) {
      draft.set("numbers", x, y, draft.random(2) ? width : -2);
      draft.set("arrows", ...(draft.random(2) ? [x + 1, y + 1, 4] : [x + width - 1, y, 2]));
    }
  },

  shikaku(draft) {
    for (const { cells } of draft.rectangles("borders", [1, 5], [1, 3]).all) {
      draft.set("numbers", ...cells[draft.random(cells.length)], cells.length);
    }
  },

  sudoku(draft) {
    const { side, random } = draft;
    const box = Math.sqrt(side);
    const order = () =>
      shuffled(random, range(box)).flatMap((band) => shuffled(random, range(box)).map((i) => band * box + i));
    const [columns, rows, digits] = [order(), order(), shuffled(random, range(side))];
    draft.each((x, y) => {
      const digit = digits[(box * (rows[y] % box) + Math.floor(rows[y] / box) + columns[x]) % side];
      draft.set(random(3) ? "entries" : "numbers", x, y, digit + 1);
    });
  },
};
