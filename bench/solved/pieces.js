// Genres whose boards grow piece by piece.
import { shapeOf } from "../../dist/index.js";
import { RING, SIDES } from "./draft.js";

const TETROMINOES = [["####"], ["###", "#.."], ["###", ".#."], ["##.", ".##"]];
const CORNERS = RING.filter(([dx, dy]) => dx && dy);

/** Tries pieces of random kinds around those already placed. `fits` is told the kinds beside and at the corners. */
function grow(draft, shapes, fits) {
  const { side, random } = draft;
  const kinds = new Int8Array(side * side).fill(-1);
  const owners = new Int32Array(side * side).fill(-1);
  const kindAt = (x, y) => (draft.contains(x, y) ? kinds[y * side + x] : -1);
  const around = (cells, steps) =>
    cells.flatMap(([x, y]) => steps.map(([dx, dy]) => kindAt(x + dx, y + dy))).filter((kind) => kind >= 0);
  const points = shapes.map((rows) =>
    rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "#" ? [[x, y]] : []))),
  );
  const pieces = [];
  const seeds = [[side >> 1, side >> 1]];
  for (const [seedX, seedY] of seeds) {
    for (let attempt = 0; attempt < (pieces.length < 4 ? 1000 : 80); attempt++) {
      const [kind, turn, left, top] = [random(shapes.length), random(8), seedX + random(9) - 4, seedY + random(9) - 4];
      const cells = points[kind].map(([x, y]) => {
        const [dx, dy] = [turn & 1 ? -x : x, turn & 2 ? -y : y];
        return turn & 4 ? [left + dy, top + dx] : [left + dx, top + dy];
      });
      if (!cells.every(([x, y]) => draft.contains(x, y) && kindAt(x, y) < 0)) continue;
      if (
        !fits({
          kind,
          cells,
          beside: around(cells, SIDES),
          atCorners: around(cells, CORNERS),
          isFirst: pieces.length === 0,
        })
      )
        continue;
      for (const [x, y] of cells) {
        kinds[y * side + x] = kind;
        owners[y * side + x] = pieces.length;
        draft.set("shading", x, y);
      }
      pieces.push(kind);
      seeds.push(cells[0]);
    }
  }
  return { pieces, owners };
}

/** Gives each piece a room by flooding outwards from all at once. */
function wallIn(draft, { owners }) {
  const { side } = draft;
  const queue = [...owners.keys()].filter((cell) => owners[cell] >= 0);
  for (const cell of queue) {
    for (const [dx, dy] of SIDES) {
      const next = cell + dy * side + dx;
      if (!draft.contains((cell % side) + dx, Math.floor(cell / side) + dy) || owners[next] >= 0) continue;
      owners[next] = owners[cell];
      queue.push(next);
    }
  }
  draft.outline("walls", (x, y) => owners[y * side + x]);
}

function linkedTetrominoes(draft) {
  const makesSquare = (cells) => {
    const isShaded = (x, y) => draft.isShaded(x, y) || cells.some((cell) => cell[0] === x && cell[1] === y);
    return cells.some(([x, y]) =>
      CORNERS.some(([dx, dy]) => isShaded(x + dx, y) && isShaded(x, y + dy) && isShaded(x + dx, y + dy)),
    );
  };
  const fits = ({ kind, cells, beside, isFirst }) =>
    (isFirst || beside.length > 0) && !beside.includes(kind) && !makesSquare(cells);
  wallIn(draft, grow(draft, TETROMINOES, fits));
}

export const pieceGenres = {
  lits: linkedTetrominoes,

  anymino: linkedTetrominoes,

  norinori: (draft) =>
    wallIn(
      draft,
      grow(draft, [["##"]], ({ beside }) => beside.length === 0),
    ),

  statuepark(draft) {
    const isInner = ([x, y]) => Math.min(x, y) > 0 && Math.max(x, y) < draft.side - 1;
    const { pieces } = grow(
      draft,
      TETROMINOES,
      ({ cells, beside, atCorners }) => beside.length + atCorners.length === 0 && cells.every(isInner),
    );
    draft.board.bank = pieces.map((kind) => shapeOf(TETROMINOES[kind]).id);
    draft.each((x, y) => draft.random(6) === 0 && draft.set("pearls", x, y, draft.isShaded(x, y) ? 2 : 1));
  },

  tetrochain(draft) {
    grow(
      draft,
      TETROMINOES,
      ({ kind, beside, atCorners, isFirst }) =>
        beside.length === 0 && (isFirst || atCorners.length > 0) && !atCorners.includes(kind),
    );
    draft.each((x, y) => !draft.isShaded(x, y) && draft.random(7) === 0 && draft.countingArrow(x, y));
  },
};
