// Boards of any genre, made from what their planes say about themselves. Nearly all are wrong.
import { holdsMarks, placesOf } from "./marks.js";

/** Small enough to be drawn by chance. */
const DRAWINGS = ["2:10", "1:20", "2:3000", "2:1200", "2:2010", "2:3210", "3:130000", "2:2210"];

function randomSegment(random, { cols, rows, planes }) {
  const { values } = Object.values(planes).find(({ on }) => on === "corners");
  const clues = [...values.keys()].filter((corner) => values[corner] !== -1);
  const pick = () => (clues.length > 1 && random(20) ? clues[random(clues.length)] : random((cols + 1) * (rows + 1)));
  const [from, to] = [pick(), pick()];
  return from === to ? randomSegment(random, { cols, rows, planes }) : [from, to];
}

function randomValue(random, plane) {
  if (plane.on === "board") return Math.min(plane.min + random(4), plane.max);
  if (plane.holds === "run lengths") return [0, 1, 2, 3, 9, 11, 12, 19, 111][random(9)];
  if (plane.min < -1 && plane.role === "clue" && random(8) === 0) return -2;
  if (plane.min < -1 && plane.role === "answer" && random(4) === 0) return plane.min;
  if (plane.min < 0) return random(12) === 0 ? 0 : 1 + random(Math.min(plane.max, 4));
  return plane.role === "answer" && holdsMarks(plane) && random(6) > 0 ? 1 : 1 + random(plane.max);
}

/** The edges between cells with different ids. */
function outline({ cols, rows }, ids) {
  const edges = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    if (cell >= cols && ids[cell] !== ids[cell - cols]) edges.push(cell);
    if (cell % cols > 0 && ids[cell] !== ids[cell - 1]) edges.push((rows + 1) * cols + cell + Math.floor(cell / cols));
  }
  return edges;
}

function randomRooms(random, { cols, rows }) {
  const ids = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    const choice = random(5);
    ids.push(choice < 2 && cell >= cols ? ids[cell - cols] : choice < 4 && cell % cols > 0 ? ids[cell - 1] : cell);
  }
  return ids;
}

/** Closed lines: the sum of a few unit squares. */
export function drawLoops(random, { cols, rows }, plane) {
  const firstVertical = (rows + 1) * cols;
  const isFence = plane.holds === "fences";
  for (let row = 0; row < rows - !isFence; row++) {
    for (let col = 0; col < cols - !isFence; col++) {
      if (random(2)) continue;
      const [above, left] = [row * cols + col, firstVertical + row * (cols + 1) + col];
      const square = isFence
        ? [above, above + cols, left, left + 1]
        : [above + cols, above + cols + 1, left + 1, left + cols + 2];
      for (const edge of square) plane.values[edge] ^= 1;
    }
  }
}

export function randomBoard(createBoard, genre, random, maxSide = 5) {
  const cols = 1 + random(maxSide);
  const rows = genre.square ? cols : 1 + random(maxSide);
  const flags = (genre.flags ?? []).map(({ letter }) => letter).filter(() => random(3) === 0);
  const board = createBoard(genre, { cols, rows, flags });
  const pieces = /^\d+$/.test(board.bank?.[0]) ? ["1", "1", "2", "3"] : ["1:1", "2:11", "2:1011", "1:111"];
  const words = ["AA", "AB", "AB", "BC", "DA", "ABC"];
  if (board.bank) board.bank = (genre.id === "scrabble" ? words : pieces).filter(() => random(2));
  if (board.drawings) board.drawings = DRAWINGS.slice(random(4));
  const planes = Object.values(board.planes);
  const holding = (kind) => planes.some(({ holds }) => holds === kind);
  const numbers = planes.find(({ role, on, min }) => role === "clue" && on === "cells" && min < 0);
  for (const plane of planes) {
    if (plane.role === "note" || (genre.square && plane.holds === "walls")) continue;
    if (numbers && plane.role === "clue" && ["arrows", "fireflies"].includes(plane.holds)) {
      const goesAlone = holding("symbols");
      plane.values.set(
        numbers.values.map((clue) =>
          goesAlone ? (clue === -1 && !random(6) ? 1 + random(4) : 0) : clue === -1 ? 0 : random(5),
        ),
      );
    } else if (["walls", "borders", "seams"].includes(plane.holds) && random(5) > 0) {
      if (plane.holds === "walls" && holding("borders")) continue;
      for (const edge of outline(board, randomRooms(random, board))) plane.values[edge] = 1;
    } else if (["lines", "fences"].includes(plane.holds) && random(2)) {
      drawLoops(random, board, plane);
    } else {
      const density = random(plane.role === "clue" ? 5 : 11);
      // Clues on the frame are ways in and out, of which a board has just its first two.
      const isInner = plane.frame && plane.role === "clue";
      for (const place of placesOf(board, isInner ? { ...plane, frame: false } : plane))
        if (random(10) < density) plane.values[place] = randomValue(random, plane);
    }
  }
  for (let count = board.segments ? random(7) : 0; count > 0; count--)
    board.segments.push(randomSegment(random, board));
  return board;
}

/** A copy with a few values changed. */
export function mutated(board, random, roles = ["clue", "answer"]) {
  const copy = structuredClone(board);
  const planes = Object.values(copy.planes).filter(({ role }) => roles.includes(role));
  for (let changes = 1 + random(2); changes > 0; changes--) {
    if (copy.segments && roles.includes("answer") && (random(3) || planes.length === 0)) {
      copy.segments.splice(
        random(copy.segments.length + 1),
        random(2),
        ...(random(2) ? [randomSegment(random, copy)] : []),
      );
      continue;
    }
    const plane = planes[random(planes.length)];
    const places = placesOf(copy, plane);
    const blank = plane.on === "board" ? plane.values[0] : plane.min < 0 ? -1 : 0;
    const place = places[random(places.length)];
    if (places.length === 0) continue;
    const value = plane.values[place] === blank || random(3) === 0 ? randomValue(random, plane) : blank;
    plane.values[place] = copy.drawings && plane.min < 0 ? Math.min(value, copy.drawings.length - 1) : value;
  }
  return copy;
}
