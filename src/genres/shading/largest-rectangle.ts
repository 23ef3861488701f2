import * as p from "../../vocabulary.js";

const log2 = (length: number): number => 31 - Math.clz32(length);

/** Visits every rectangle within some cells that cannot grow upwards or sideways. There is at most one for each cell. */
function eachRectangle(cells: p.Mask, visit: (first: number, width: number, height: number) => void): void {
  const { cols, rows } = cells.grid;
  const isIn = cells.at(cells.grid.all.list());
  const heights = new Array<number>(cols + 1).fill(0);
  // The rectangles that are still open to the right, from the lowest up.
  const [lefts, tops] = [heights.slice(), heights.slice()];
  for (let y = 0; y < rows; y++) {
    for (let x = 0, open = 0; x <= cols; x++) {
      const height = (heights[x] = x < cols && isIn.read(y * cols + x) ? heights[x] + 1 : 0);
      let left = x;
      for (; tops[open] > height; open--) {
        left = lefts[open];
        visit((y + 1 - tops[open]) * cols + left, x - left, tops[open]);
      }
      if (tops[open] === height) continue;
      lefts[++open] = left;
      tops[open] = height;
    }
  }
}

/** Raises each value to the one that lies `offset` before it in `source`. */
function raise(values: number[], source: readonly number[], offset: number): void {
  for (let i = values.length - 1; i >= offset; i--) if (source[i - offset] > values[i]) values[i] = source[i - offset];
}

/**
 * For each of some cells, the area of the largest rectangle of them that covers it. Four tiles whose sides are powers
 * of two cover a rectangle. Each is noted at its first cell, and all are halved together until they are single cells.
 */
function areasCovering(cells: p.Mask): number[] {
  const { cols, rows } = cells.grid;
  // By the powers of their height and width: first cells and areas, in turn.
  const tiles: (number[] | undefined)[][] = Array.from({ length: log2(rows) + 1 }, () => []);
  eachRectangle(cells, (first, width, height) => {
    const [right, down, area] = [width - (1 << log2(width)), (height - (1 << log2(height))) * cols, width * height];
    const noted = (tiles[log2(height)][log2(width)] ??= []);
    noted.push(first, area);
    if (right) noted.push(first + right, area);
    if (down) noted.push(first + down, area);
    if (right && down) noted.push(first + down + right, area);
  });
  const areas = new Array<number>(cols * rows).fill(0);
  const strips = areas.slice();
  for (let tall = tiles.length - 1; tall >= 0; tall--) {
    strips.fill(0);
    for (let wide = tiles[tall].length - 1; wide >= 0; wide--) {
      const noted = tiles[tall][wide] ?? [];
      for (let i = 0; i < noted.length; i += 2) strips[noted[i]] = Math.max(strips[noted[i]], noted[i + 1]);
      if (wide > 0) raise(strips, strips, 1 << (wide - 1));
    }
    raise(areas, strips, 0);
    if (tall > 0) raise(areas, areas, cols << (tall - 1));
  }
  return areas;
}

/** How far a rectangle can reach from a cell: to one side, and then up and down. */
interface Wing {
  width: number;
  readonly up: number;
  readonly down: number;
}

/** Makes a function that gives the same for one cell outside the set, as if it alone joined. */
function areasOnJoining(cells: p.Mask): (cell: number) => number {
  const { cols, rows } = cells.grid;
  const above = new Array<number>(cols * rows).fill(0);
  const below = above.slice();
  for (let cell = cols; cell < above.length; cell++) if (cells.has(cell - cols)) above[cell] = above[cell - cols] + 1;
  for (let cell = below.length - cols - 1; cell >= 0; cell--)
    if (cells.has(cell + cols)) below[cell] = below[cell + cols] + 1;

  /** Of those that reach equally far up and down, only the widest. */
  function wingsOf(cell: number, step: number, room: number): Wing[] {
    const wings = [{ width: 0, up: above[cell], down: below[cell] }];
    for (let width = 1, next = cell + step; width <= room && cells.has(next); width++, next += step) {
      const last = wings[wings.length - 1];
      if (above[next] >= last.up && below[next] >= last.down) last.width = width;
      else wings.push({ width, up: Math.min(last.up, above[next]), down: Math.min(last.down, below[next]) });
    }
    return wings;
  }

  return (cell) => {
    const rights = wingsOf(cell, 1, cols - 1 - (cell % cols));
    let area = 1;
    for (const left of wingsOf(cell, -1, cell % cols)) {
      for (const { width, up, down } of rights)
        area = Math.max(area, (left.width + width + 1) * (Math.min(left.up, up) + Math.min(left.down, down) + 1));
    }
    return area;
  };
}

/** The area of the largest rectangle that holds a cell, and otherwise only cells of a set. */
export function largestRectangle(cellsFact: p.Fact<p.Mask>): p.Measure {
  return (places, scene) => {
    const [origins, cells] = [places.cells(), scene.get(cellsFact)];
    const amount = (some: p.Mask): p.Column => {
      const areas = areasCovering(some);
      let onJoining: ((cell: number) => number) | undefined;
      return p.Column.from(origins.length, (row) => {
        const cell = origins.read(row);
        return areas[cell] || (onJoining ??= areasOnJoining(some))(cell);
      });
    };
    const least = amount(cells.sure);
    return { least, most: cells.isExact ? least : amount(cells.possible), isCount: true };
  };
}
