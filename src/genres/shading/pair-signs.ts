// Signs on the edges that say whether the two cells beside them are shaded alike.
import * as p from "../../vocabulary.js";

export const [SQUARE, CROSS] = [1, 2];

const plane = p.plane({
  name: "signs",
  on: "edges",
  max: CROSS,
  frame: false,
  look: {
    glyphs: {
      [SQUARE]: [{ shape: "square", tone: "paper", size: 0.36 }],
      [CROSS]: [
        { shape: "cross", tone: "paper", size: 0.32, weight: 0.14, char: "" },
        { shape: "cross", size: 0.32, weight: 0.06, char: "××" },
      ],
    },
  },
});

/** In base 36, the digits from this one on skip one cell or more. */
const FIRST_SKIP = 16;

/** Each cell but the last has a digit: three times the sign to its right, and the one below it. */
const url: p.UrlSection = {
  planes: [plane],
  read(input) {
    const { scene } = input;
    const signs = scene.plane(plane);
    const put = (cell: number, direction: number, sign: number): void => {
      if (sign && p.neighbourOf(scene, cell, direction) < 0) throw input.error("bad-token", "a sign lies on the frame");
      signs.set(p.edgeOf(scene, cell, direction), sign);
    };
    for (let cell = 0; cell < scene.cols * scene.rows - 1; cell++) {
      const isCapital = input.peek() < "a" && input.peek() > "9";
      const digit = input.takeDigits(1, 36, "before the last cell");
      if (isCapital || (digit > 8 && digit < FIRST_SKIP)) throw input.unexpected();
      if (digit >= FIRST_SKIP) cell += digit - FIRST_SKIP;
      else {
        put(cell, p.Direction.right, Math.floor(digit / 3));
        put(cell, p.Direction.down, digit % 3);
      }
    }
  },
  write(scene) {
    const signAt = (cell: number, direction: number): number => scene.plane(plane).at(p.edgeOf(scene, cell, direction));
    const digits = Array.from(
      { length: scene.cols * scene.rows - 1 },
      (_, cell) => 3 * signAt(cell, p.Direction.right) + signAt(cell, p.Direction.down),
    );
    return digits.join("").replace(/0{1,20}/g, ({ length }) => (FIRST_SKIP + length - 1).toString(36));
  },
};

const grid = p.tokens(p.table(plane, "0 1 2"));

/** Rows of the wrong length, which a sample of pzprjs has, can misplace no sign if there is none. */
const file = /* @__PURE__ */ p.amended(grid, {
  read(input) {
    const start = input.text.offset;
    try {
      grid.read(input);
    } catch (error) {
      const { cols, rows } = input.scene;
      input.text.offset = start;
      for (let lines = (cols > 1 ? rows : 0) + rows - 1; lines > 0; lines--)
        if (input.atEnd() || /[^0\s]/.test(input.takeLine("the signs"))) throw error;
    }
  },
});

export const pairSigns = p.layer(plane, { file, url });
