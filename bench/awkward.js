// The worst boards that we know of, for any genre: each pattern fills whichever planes a genre has.

/** Whether a cell lies on a square spiral one cell wide. */
export const spiral = (side) => (x, y) => {
  const ring = Math.min(x, y, side - 1 - x, side - 1 - y);
  return (ring % 2 === 0) !== (x === ring && y === ring + 1 && 2 * ring + 2 < side);
};

const nestedL = (x, y) => Math.max(x, y);

/**
 * `area` names each cell's room or drawn area, `filled` says what is shaded or lit, `clue` which cells have
 * the clue 2, pointing right, and `joined` which neighbours a line joins. By default lines follow the filled cells.
 */
export const PATTERNS = {
  "One spiral, with clues all along it": (side) => {
    const filled = spiral(side);
    return { filled, area: filled, clue: (x, y) => !filled(x, y) && (x + y) % 3 === 0 };
  },
  "Nested L shapes, in equal pairs": (side) => {
    const half = side >> 1;
    const depth = (x, y) => (x < half ? nestedL(x, y % half) : nestedL(side - 1 - x, y % half));
    return {
      filled: (x, y) => depth(x, y) % 2 === 0 && depth(x, y) < half - 1,
      area: (x, y) => 2 * depth(x, y) + (x < half),
      clue: (x, y) => x === y % half,
    };
  },
  Checkerboard: () => ({ filled: (x, y) => (x + y) % 2 === 0, area: () => 0, clue: (x, y) => (x + y) % 2 === 1 }),
  "One-cell rooms": (side) => ({ filled: () => true, area: (x, y) => y * side + x, clue: () => false }),
  "Long sightlines": () => ({ filled: () => false, area: (x) => x, clue: () => true }),
  "One loop through every cell": (side) => ({
    filled: () => false,
    area: () => 0,
    clue: (x, y) => x + y === 0,
    joined: (x, y, isDown) => (isDown ? x === 0 || x === (y % 2 ? 1 : side - 1) : x > 0 || y === 0 || y === side - 1),
  }),
  "A strip, one row": (side) => ({
    cols: side * side,
    rows: 1,
    filled: (x) => x % 5 < 3,
    area: (x) => x >> 3,
    clue: (x) => x % 5 === 4,
  }),
  "A strip, one column": (side) => ({
    cols: 1,
    rows: side * side,
    filled: (_, y) => y % 5 < 3,
    area: (_, y) => y >> 3,
    clue: (_, y) => y % 5 === 4,
  }),
};

/** Long segments that all cross: as many as the board is wide, within the limit. */
function fanOfSegments(cols, rows) {
  return Array.from({ length: Math.min(cols, 4096) }, (_, x) => [x, (rows + 1) * (cols + 1) - 1 - x]);
}

function blankBoard(createBoard, genre, cols, rows) {
  try {
    return genre.square && cols !== rows ? undefined : createBoard(genre, { cols, rows, maxCells: 2 ** 24 });
  } catch (error) {
    if (error.code !== "too-large") throw error;
    return undefined;
  }
}

function fill({ on, role, holds, min, values, frame }, { cols, rows, filled, area, clue, joined }) {
  if (on === "outside") return void values.fill(2);
  const isJoined = joined ?? ((x, y, isDown) => filled(x, y) && filled(x + !isDown, y + isDown));
  const isParted = (x, y, isDown) => area(x, y) !== area(x + !isDown, y + isDown);
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++, cell++) {
      if (on === "cells") {
        const value = holds === "arrows" || holds === "fireflies" ? 4 : min < 0 || holds === "triangles" ? 2 : 1;
        if ((role === "clue" ? clue : filled)(x, y)) values[cell] = value;
        continue;
      }
      if (on === "corners") {
        if (clue(x, y) && (frame !== false || x * y > 0)) values[cell + y] = min < 0 ? 2 : 1;
        continue;
      }
      const [below, right] = [cell + cols, (rows + 1) * cols + cell + y + 1];
      const isDrawn = holds === "lines" || holds === "fences" ? isJoined : isParted;
      // A fence runs from the cell's top left corner; the others lie below it or to its right.
      if (y < rows - 1) values[holds === "fences" ? right - 1 : below] = +isDrawn(x, y, true);
      if (x < cols - 1) values[holds === "fences" ? cell : right] = +isDrawn(x, y, false);
    }
  }
}

/** Undefined where the genre has no board of the pattern's shape. */
export function awkwardBoard(createBoard, genre, pattern, side) {
  const shape = { cols: side, rows: side, ...pattern(side) };
  const board = blankBoard(createBoard, genre, shape.cols, shape.rows);
  if (!board) return undefined;
  if (board.drawings) board.drawings = ["2:10", "1:20", "2:3210"];
  if (board.segments) board.segments = fanOfSegments(shape.cols, shape.rows);
  for (const plane of Object.values(board.planes))
    if (plane.role !== "note" && plane.holds !== "holes" && plane.on !== "board") fill(plane, shape);
  return board;
}
