// Boards for the tests that go through every genre.
import { createBoard, genres, parse } from "pencilcheck";
import { range } from "../../bench/random.js";
import { solvedKuroclone } from "../../src/cli/generators/kuroclone.js";
import { boardsOf } from "./fixtures.js";
import { holdsMarks, mutated, placesOf, randomBoard } from "./random-boards.js";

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

export const answersOf = (board) => Object.values(board.planes).filter(({ role }) => role === "answer");

/** The same answer with every blank marked as empty. */
export function decided(board) {
  const copy = structuredClone(board);
  const { barred } = genres.find(({ id }) => id === board.genre) ?? {};
  const clues = Object.values(copy.planes).filter(({ role, on }) => role === "clue" && on === "cells");
  const hasClue = (cell) => clues.some(({ values, min }) => values[cell] !== (min < 0 ? -1 : 0));
  for (const plane of answersOf(copy).filter(({ min }) => min === 0)) {
    // Where the answer keeps off the clues and is no `Mark`, a 2 on one would be an offence.
    const keepsOff = barred?.[plane.name] && !holdsMarks(plane);
    const empty = plane.holds === "triangles" ? 1 : 2;
    for (const place of plane.frame === false ? placesOf(copy, plane) : plane.values.keys())
      plane.values[place] ||= keepsOff && hasClue(place) ? 0 : empty;
  }
  return copy;
}

/** A copy without some of its answer. */
export function erased(board, random, percent) {
  const copy = structuredClone(board);
  for (const { values, min } of answersOf(copy))
    values.set(values.map((value) => (random(100) < percent ? Math.max(min, -1) : value)));
  if (copy.segments) copy.segments = copy.segments.filter(() => random(100) >= percent);
  return copy;
}
