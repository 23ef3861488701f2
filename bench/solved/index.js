// Seeded, solved boards of every genre. They need not have a unique solution.
import { solvedKuroclone } from "../../build/js/genres/generators/kuroclone.js";
import { createBoard } from "../../dist/index.js";
import { divisionGenres } from "./division.js";
import { Draft } from "./draft.js";
import { lineGenres } from "./lines.js";
import { pieceGenres } from "./pieces.js";
import { shadingGenres } from "./shading.js";

const GENERATORS = { ...shadingGenres, ...pieceGenres, ...divisionGenres, ...lineGenres };

/** `side` is a multiple of 10, or for Kuroclone anything from 3. A sudoku takes the nearest square number. */
export function solvedBoard(genre, side, random) {
  if (genre === "kuroclone")
    return createBoard(genre, { ...solvedKuroclone({ cols: side, rows: side }, random), maxCells: 2 ** 24 });
  const draft = new Draft(genre, genre === "sudoku" ? Math.round(Math.sqrt(side)) ** 2 : side, random);
  GENERATORS[genre](draft);
  return draft.board;
}
