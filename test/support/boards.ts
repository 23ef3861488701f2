// Boards for the tests that go through every genre.
import { createBoard, genres, parse } from "pencilcheck";
import { range } from "../../bench/random.js";
import { solvedKuroclone } from "../../src/cli/generators/kuroclone.js";
import { boardsOf } from "./fixtures.js";
import { mutated, randomBoard } from "../../bench/random-boards.js";

/** For `test.each` and `describe.each`. */
export const EACH_GENRE = genres.map((genre) => [genre.id, genre]);

export const solvedBoards = (id) => boardsOf(id).solved.map((text) => parse(text));

export const generatedKuroclone = (side, random) =>
  createBoard("kuroclone", solvedKuroclone({ cols: side, rows: side }, random));

/** A board for each code, and `count` more: small random ones and, every sixth, a solved one with a few changes. */
export function variedBoards(genre, random, count) {
  const solved = solvedBoards(genre.id);
  return [
    ...Object.values(boardsOf(genre.id).byCode).map(({ puzzle }) => parse(puzzle)),
    ...range(count).map((i) =>
      i % 6 ? randomBoard(createBoard, genre, random) : mutated(solved[random(solved.length)], random),
    ),
  ];
}
