// Taj Mahal's circles, in cells and on corners. Points are in half cells from the top left, so cells have odd coordinates.
import * as p from "../../vocabulary.js";

const disc: p.Glyph = { shape: "circle", tone: "ink", size: 0.66 };
const look: p.Look = {
  glyphs: { "*": [disc, { shape: "text", tone: "paper", size: 0.46 }], [p.Clue.unknown]: [disc] },
  grid: "dots",
};
const inCells = /* @__PURE__ */ p.numberPlane("numbers", { max: 8, look });
export const onCorners = /* @__PURE__ */ p.numberPlane("numbers", {
  name: "cornerNumbers",
  on: "corners",
  frame: false,
  max: 8,
  look,
});

const planeAt = (x: number): p.Plane => (x & 1 ? inCells : onCorners);
const indexAt = ({ cols }: p.Scene, x: number, y: number): number => (y >> 1) * (cols + 1 - (x & 1)) + (x >> 1);

/** Makes a function that gives the clue at a point of the board. */
export function clueFinder(scene: p.Scene): (x: number, y: number) => number {
  const [cells, corners] = [scene.plane(inCells), scene.plane(onCorners)];
  return (x, y) => ((x ^ y) & 1 ? p.Clue.none : (x & 1 ? cells : corners).at(indexAt(scene, x, y)));
}

/** Visits the point of each circle. */
export function eachCircle(scene: p.Scene, visit: (x: number, y: number) => void): void {
  [onCorners, inCells].forEach((plane, offset) => {
    const width = scene.cols + 1 - offset;
    for (const index of scene.plane(plane).filled().toArray())
      visit(2 * (index % width) + offset, 2 * Math.floor(index / width) + offset);
  });
}

/** For a report: some corners, and the cell or the corner at a point. */
export function withPoint(scene: p.Scene, x: number, y: number, corners: number[] = []): Record<string, number[]> {
  if ((x ^ y) & 1) return { corners };
  return x & 1 ? { cells: [indexAt(scene, x, y)], corners } : { corners: [...corners, indexAt(scene, x, y)] };
}

/** Stores the circle that a character stands for, where `bare` is that for no number. False if it cannot stand there. */
function put(scene: p.Scene, x: number, y: number, char: string, bare: string): boolean {
  if ((x ^ y) & 1 || !(char === bare || (char >= "1" && char <= "8"))) return false;
  scene.plane(planeAt(x)).set(indexAt(scene, x, y), char === bare ? p.Clue.unknown : +char);
  return true;
}

/** A character for each point within the frame, with "." for a blank. */
function rowsOf(scene: p.Scene, bare: string): string[] {
  const clueAt = clueFinder(scene);
  const charAt = (x: number, y: number): string => {
    const clue = clueAt(x, y);
    if (clue !== 0) return clue === p.Clue.none ? "." : clue === p.Clue.unknown ? bare : `${clue}`;
    throw p.errorAt("cannot-write", scene, planeAt(x), indexAt(scene, x, y), "this format has no place for a 0");
  };
  return Array.from({ length: 2 * scene.rows - 1 }, (_, y) =>
    Array.from({ length: 2 * scene.cols - 1 }, (_char, x) => charAt(x + 1, y + 1)).join(""),
  );
}

const DOT = 46;

const file: p.FileSection = {
  planes: [inCells, onCorners],
  role: "clue",
  read(input) {
    const { scene } = input;
    const width = 2 * scene.cols - 1;
    for (let y = 1; y < 2 * scene.rows; y++) {
      const line = input.takeLine("the last circles");
      if (line.length !== width) throw input.error("bad-row", `expected ${width} characters, found ${line.length}`);
      for (let x = 1; x <= width; x++) {
        if (line.charCodeAt(x - 1) === DOT || put(scene, x, y, line[x - 1], "-")) continue;
        throw input.error("bad-token", `bad clue: character ${x} of the row is no circle that can stand there`);
      }
    }
  },
  write: (scene) => `${rowsOf(scene, "-").join("\n")}\n`,
};

/** "a" to "z" stand for runs of 1 to 26 blanks. */
const url: p.UrlSection = {
  planes: [inCells, onCorners],
  read(input) {
    const { scene } = input;
    const width = 2 * scene.cols - 1;
    for (let at = 0; at < width * (2 * scene.rows - 1); at++) {
      const char = input.take("before the last cell");
      if (char >= "a" && char <= "z") at += parseInt(char, 36) - 10;
      else if (!put(scene, (at % width) + 1, Math.floor(at / width) + 1, char, "0")) throw input.unexpected();
    }
  },
  write: (scene) =>
    rowsOf(scene, "0")
      .join("")
      .replace(/\.{1,26}/g, ({ length }) => (length + 9).toString(36)),
};

export const domes: p.Layer = { file, url };
