import { answerOf, check, conflicts, createBoard, genres, parse, toFile, toUrl } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { createRandom, range, shuffled } from "../../bench/random.js";
import { checkAlone } from "../support/alone.js";
import { decided, erased } from "../../bench/marks.js";
import { EACH_GENRE, solvedBoards } from "../support/boards.js";
import { share } from "../support/budget.js";
import { codesOf, ifWritable } from "../support/fixtures.js";
import { mutated, randomBoard } from "../../bench/random-boards.js";

describe.each(EACH_GENRE)("%s", (id, genre) => {
  test("erasing marks from a correct answer never gives a conflict", () => {
    const random = createRandom(11);
    const small = range(share(20_000, 60)).map(() => randomBoard(createBoard, genre, random, 4));
    const solved = [...solvedBoards(id), ...small.filter((board) => check(board).complete).slice(0, share(1000, 5))];
    for (const board of [...solved, ...solved.map(decided)]) {
      for (const percent of [0, 3, 10, 30, 60, 90, 100]) expect(conflicts(erased(board, random, percent))).toEqual([]);
    }
  });

  // Where numbers or segments are the answer, no mark says that a place stays empty.
  test.skipIf("segments" in genre.answer || genre.planes.some(({ role, min }) => role === "answer" && min < 0))(
    "with everything decided, conflicts agrees with check",
    () => {
      const random = createRandom(12);
      for (let round = 0; round < share(10_000, 50); round++) {
        const board = decided(randomBoard(createBoard, genre, random));
        expect(codesOf(conflicts(board))).toEqual(codesOf(check(board, { all: true }).failures));
      }
    },
  );

  test("what can be written reads back with the same verdict and clues", () => {
    const random = createRandom(13);
    for (let round = 0; round < share(7000, 40); round++) {
      // A few are wider than a word of the kernels.
      const board = randomBoard(createBoard, genre, random, round % 40 ? 5 : 90);
      const [file, url] = [toFile, toUrl].map((write) => ifWritable(() => write(board)));
      if (file) expect(check(file, { all: true })).toEqual(check(board, { all: true }));
      if (!url || !file) continue;
      // Only a file adds the walls around its black cells.
      expect(toUrl(parse(genre.id === "railpool" ? toFile(parse(url)) : url))).toBe(toUrl(parse(file)));
    }
  });

  test("answerOf gives JSON that puts the same marks on the board", () => {
    const random = createRandom(17);
    // An answer has one mark for an edge, and none for what a clue implies.
    const marksOf = (board) => [JSON.stringify(answerOf(board)), check(board, { all: true }).failcode];
    for (let round = 0; round < share(3000, 30); round++) {
      const board = randomBoard(createBoard, genre, random);
      const answer = JSON.parse(JSON.stringify(answerOf(board)));
      const { cols, rows, planes } = board;
      const clues = Object.fromEntries(Object.values(planes).map(({ name, values }) => [name, values]));
      const copy = createBoard(id, { ...board, planes: clues, answer });
      if (
        planes.entries &&
        (planes.numbers ?? planes.letters)?.values.some((clue, i) => clue !== -1 && planes.entries.values[i] !== -1)
      )
        continue;
      expect(marksOf(copy), `${cols}×${rows}`).toEqual(marksOf(board));
    }
  });
});

test("boards of all genres, in any order, get the verdicts that each gets alone", () => {
  const random = createRandom(15);
  const cases = [];
  for (const genre of genres) {
    const [solved] = solvedBoards(genre.id);
    const boards = [
      solved,
      mutated(solved, random),
      { ...solved, variant: "own" },
      ...range(share(170, 1)).map(() => randomBoard(createBoard, genre, random)),
    ];
    for (const board of [...boards, ...(genre.flags ?? []).map(({ letter }) => ({ ...solved, flags: [letter] }))]) {
      const puzzle = ifWritable(() => toFile(board)) ?? board;
      cases.push({ puzzle, expected: checkAlone(genre.id, puzzle, { all: true }) });
    }
  }
  for (let round = 0; round < 5; round++) {
    for (const { puzzle, expected } of shuffled(random, cases)) expect(check(puzzle, { all: true })).toEqual(expected);
  }
});
