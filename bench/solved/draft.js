import { createBoard } from "../../dist/index.js";
import { range, spans } from "../random.js";

/** For each `Direction`, a step. */
export const STEPS = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
export const SIDES = STEPS.slice(1);
export const RING = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

/** A square board under construction, addressed by x and y. */
export class Draft {
  constructor(genre, side, random) {
    this.board = createBoard(genre, { cols: side, rows: side, maxCells: 2 ** 24 });
    this.side = side;
    this.random = random;
  }

  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.side && y < this.side;
  }

  /** Undefined off the board. */
  get(plane, x, y) {
    return this.contains(x, y) ? this.board.planes[plane].values[y * this.side + x] : undefined;
  }

  set(plane, x, y, value = 1) {
    this.board.planes[plane].values[y * this.side + x] = value;
  }

  /** Draws on the edge on one side of a cell. */
  setEdge(plane, x, y, direction) {
    const { side } = this;
    const edge = direction <= 2 ? (y + direction - 1) * side + x : (side + 1) * (side + y) + x + direction - 3;
    this.board.planes[plane].values[edge] = 1;
  }

  /** Visits every `step`th cell of every `step`th row. */
  each(visit, step = 1) {
    for (let y = 0; y < this.side; y += step) for (let x = 0; x < this.side; x += step) visit(x, y);
  }

  /** Draws on the inner edges between cells with different ids. */
  outline(plane, idAt) {
    this.each((x, y) => {
      if (y > 0 && idAt(x, y) !== idAt(x, y - 1)) this.setEdge(plane, x, y, 1);
      if (x > 0 && idAt(x, y) !== idAt(x - 1, y)) this.setEdge(plane, x, y, 3);
    });
  }

  /** Cuts the board into bands of rectangles, and outlines them in a plane if one is named. */
  rectangles(plane, widths, heights = widths, { aligned = false } = {}) {
    const columns = spans(this.random, this.side, ...widths);
    const all = spans(this.random, this.side, ...heights).flatMap(([y, height]) =>
      (aligned ? columns : spans(this.random, this.side, ...widths)).map(([x, width]) => ({
        x,
        y,
        width,
        height,
        cells: range(width * height).map((i) => [x + (i % width), y + Math.floor(i / width)]),
      })),
    );
    const ids = new Int32Array(this.side ** 2);
    all.forEach(({ cells }, id) => cells.forEach(([x, y]) => (ids[y * this.side + x] = id)));
    if (plane) this.outline(plane, (x, y) => ids[y * this.side + x]);
    return { all, ids };
  }

  /** The cells from beside x, y in a step's direction, for as long as they pass a test. */
  ray(x, y, [dx, dy], passes = () => true) {
    const cells = [];
    for (x += dx, y += dy; this.contains(x, y) && passes(x, y); x += dx, y += dy) cells.push([x, y]);
    return cells;
  }

  isShaded = (x, y) => this.get("shading", x, y) === 1;

  /** Puts an arrow clue that counts shaded cells. */
  countingArrow(x, y) {
    const direction = 1 + this.random(4);
    this.set("arrows", x, y, direction);
    this.set("numbers", x, y, this.ray(x, y, STEPS[direction]).filter((cell) => this.isShaded(...cell)).length);
  }

  /**
   * A random tree, as a test of whether it covers a cell. Its nodes are the cells with even x and y,
   * and each is joined to the one above it or to its left. With `prune`, some leaves are left out.
   */
  tree({ prune = false } = {}) {
    const covered = new Uint8Array(this.side ** 2);
    const has = (x, y) => this.contains(x, y) && covered[y * this.side + x] === 1;
    for (let y = this.side - 2; y >= 0; y -= 2) {
      for (let x = this.side - 2; x >= 0; x -= 2) {
        if (prune && !has(x + 1, y) && !has(x, y + 1) && this.random(2) && x + y > 0) continue;
        covered[y * this.side + x] = 1;
        if (x + y > 0) covered[y * this.side + x - (y === 0 || (x > 0 && this.random(2)) ? 1 : this.side)] = 1;
      }
    }
    return has;
  }
}
