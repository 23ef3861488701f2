import { Direction, Mark, neighbourOf, type BoardSpec, type Size } from "../../core.js";
import { spans, type Random } from "./random.js";

type Point = readonly [x: number, y: number];

const DIRECTIONS = [Direction.up, Direction.down, Direction.left, Direction.right];

function polyomino(random: Random, size: number): Point[] {
  const points: Point[] = [[0, 0]];
  while (points.length < size) {
    const [x, y] = points[random(points.length)];
    const step = 2 * random(2) - 1;
    const next: Point = random(2) ? [x + step, y] : [x, y + step];
    if (!points.some((point) => point[0] === next[0] && point[1] === next[1])) points.push(next);
  }
  return points;
}

function turned(points: readonly Point[], turn: number): Point[] {
  return points.map(([x, y]) => {
    const flipped: Point = [turn & 1 ? -x : x, turn & 2 ? -y : y];
    return turn & 4 ? [flipped[1], flipped[0]] : flipped;
  });
}

/** A solved board, at least 3×3: rooms of about 4×4 cells, units of one to six cells, and about a clue a room. */
export function solvedKuroclone(size: Size, random: Random): BoardSpec {
  const { cols, rows } = size;
  const rooms = new Int32Array(cols * rows);
  const unitSizes = new Uint8Array(cols * rows);
  const numbers = new Int32Array(cols * rows).fill(-1);
  const arrows = new Uint8Array(cols * rows);
  const isFree = (cell: number): boolean =>
    !unitSizes[cell] && DIRECTIONS.every((way) => !unitSizes[neighbourOf(size, cell, way)]);

  function fillRoom(room: number, left: number, top: number, width: number, height: number): void {
    const place = (shape: readonly Point[]): number[] | undefined => {
      for (let attempt = 0; attempt < 12; attempt++) {
        const [dx, dy] = [random(width), random(height)];
        const points = turned(shape, random(8)).map(([x, y]): Point => [x + dx, y + dy]);
        if (points.some(([x, y]) => x < 0 || y < 0 || x >= width || y >= height)) continue;
        const cells = points.map(([x, y]) => (top + y) * cols + left + x);
        if (!cells.every(isFree)) continue;
        for (const cell of cells) unitSizes[cell] = cells.length;
        return cells;
      }
      return undefined;
    };
    // Two single cells always fit in the end, as only the top row and the left column can be blocked.
    for (let unitSize = 2 + random(5); ; unitSize = Math.max(unitSize - 1, 1)) {
      const shape = polyomino(random, unitSize);
      const first = place(shape);
      if (first && place(shape)) break;
      for (const cell of first ?? []) unitSizes[cell] = 0;
    }
    for (let y = top; y < top + height; y++) rooms.fill(room, y * cols + left, y * cols + left + width);
    // Giving unshaded corners away makes the rooms irregular.
    for (const corner of [top * cols + left, (top + height - 1) * cols + left]) {
      if (left > 0 && !unitSizes[corner] && random(2)) rooms[corner] = rooms[corner - 1];
    }
  }

  let roomCount = 0;
  for (const [top, height] of spans(random, rows, 3, 5)) {
    for (const [left, width] of spans(random, cols, 3, 5)) fillRoom(roomCount++, left, top, width, height);
  }
  for (let cell = 0; cell < cols * rows; cell++) {
    const way = DIRECTIONS[random(4)];
    const unitSize = unitSizes[neighbourOf(size, cell, way)];
    if (unitSizes[cell] || !unitSize || random(5) > 1) continue;
    numbers[cell] = unitSize;
    arrows[cell] = way;
  }
  return {
    cols,
    rows,
    rooms,
    planes: { numbers, arrows, shading: unitSizes.map((unitSize) => (unitSize ? Mark.drawn : Mark.open)) },
  };
}
