// Draws what a board holds besides its planes.
import type { Board } from "../board/board.js";
import { ANSWER, INK, NOTE, PAPER, circle, forEachIndex, rect, stroke, text, through } from "./markup.js";

const PIECE_CELL = 0.3;
/** How many of those a piece is wide and high that is only a size. */
const SIZE_CELLS = 2.3;
/** The same for each letter of a word. */
const LETTER_CELLS = 1.1;

/** Pencilled candidates go in the corners of their cell. */
export function drawCandidates({ cols, candidates = {} }: Board): string {
  const cells = Object.keys(candidates).map(Number);
  return forEachIndex(cells.length, (index) => {
    const cell = cells[index];
    const list = candidates[cell] ?? [];
    const [x, y] = [(cell % cols) + 0.25, Math.floor(cell / cols) + 0.25];
    return forEachIndex(list.length, (i) =>
      list[i] < 0 ? "" : text(x + 0.5 * (i % 2), y + 0.5 * (i >> 1), String(list[i]), NOTE, 0.3, 0.45),
    );
  });
}

export function drawSegments({ cols, segments = [] }: Board): string {
  const pointOf = (corner: number): number[] => [corner % (cols + 1), Math.floor(corner / (cols + 1))];
  return stroke(
    forEachIndex(segments.length, (i) => through(...pointOf(segments[i][0]), ...pointOf(segments[i][1]))),
    ANSWER,
    3.5,
  );
}

function drawSize(size: string, left: number, top: number, colour: string): string {
  const radius = (SIZE_CELLS * PIECE_CELL) / 2;
  const [x, y] = [left + radius, top + radius];
  return circle(x, y, radius, PAPER, colour) + text(x, y, size, colour, 0.45, 0.6);
}

function drawWord(word: string, left: number, top: number, colour: string): string {
  const width = word.length * LETTER_CELLS * PIECE_CELL;
  return text(left + width / 2, top + PIECE_CELL / 2, word, colour, 0.45, width);
}

/** The bank's pieces in rows under the board, and how far down and across they reach. */
export function drawBank(
  { bank = [], bankTicks = [], cols }: Board,
  below: number,
): [markup: string, right: number, bottom: number] {
  let [x, top, right, bottom] = [0, below + 2 * PIECE_CELL, cols, below];
  const ticked = new Set(bankTicks);
  const markup = forEachIndex(bank.length, (index) => {
    const piece = bank[index];
    const [isText, isWord] = [!piece.includes(":"), /^[A-Z]+$/.test(piece)];
    const bits = isText ? "" : piece.slice(piece.indexOf(":") + 1);
    const width = isWord ? piece.length * LETTER_CELLS : isText ? SIZE_CELLS : parseInt(piece);
    if (x > 0 && x + width * PIECE_CELL > cols) [x, top] = [0, bottom + PIECE_CELL];
    const style = { fill: ticked.has(index) ? "#ccc" : NOTE, stroke: PAPER };
    const squares = forEachIndex(bits.length, (i) =>
      bits[i] === "1"
        ? rect(x + (i % width) * PIECE_CELL, top + Math.floor(i / width) * PIECE_CELL, PIECE_CELL, PIECE_CELL, style)
        : "",
    );
    const drawn = isText ? (isWord ? drawWord : drawSize)(piece, x, top, ticked.has(index) ? "#ccc" : INK) : squares;
    right = Math.max(right, x + width * PIECE_CELL);
    bottom = Math.max(bottom, top + (isWord ? LETTER_CELLS : isText ? width : bits.length / width) * PIECE_CELL);
    x += (width + 1) * PIECE_CELL;
    return drawn;
  });
  return [markup, right, bottom];
}
