// Forced marks and corollaries must agree with every correct answer, also with those that no author would draw.
import { check, conflicts, createBoard } from "pencilcheck";
import { expect, test } from "vitest";
import { answersOf, decided, erased, holdsMarks, placesOf } from "../../bench/marks.js";
import { mutated, randomBoard } from "../../bench/random-boards.js";
import { createRandom, range } from "../../bench/random.js";
import { EACH_GENRE, solvedBoards } from "../support/boards.js";
import { share } from "../support/budget.js";

const MOST_PLACES = 10;

/** Every correct answer to the clues of a board, if it has few places and each takes a `Mark`. */
function answersTo(board) {
  const planes = answersOf(board);
  const places = planes.flatMap((plane) => placesOf(board, plane).map((place) => [plane.values, place]));
  if (!planes.every(holdsMarks) || places.length > MOST_PLACES) return [];
  return range(2 ** places.length).flatMap((bits) => {
    places.forEach(([values, place], i) => (values[place] = (bits >> i) & 1));
    return check(board, { locate: false }).complete ? [structuredClone(board)] : [];
  });
}

test.each(EACH_GENRE)("%s: no part of a correct answer has a conflict", (id, genre) => {
  const random = createRandom(61);
  const [solved] = solvedBoards(id);
  const correct = [
    solved,
    ...range(share(20_000, 50)).flatMap(() => [mutated(solved, random)].filter((board) => check(board).complete)),
    ...range(share(5000, 12)).flatMap(() => answersTo(randomBoard(createBoard, genre, random, 3)).slice(-6)),
  ];
  for (const board of correct.map(decided))
    for (const percent of [20, 50, 80]) expect(conflicts(erased(board, random, percent))).toEqual([]);
});
