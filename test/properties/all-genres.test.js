import { describe, expect, test, vi } from "vitest";
import { createRandom, range, shuffled } from "../../bench/random.js";
import { solvedBoard } from "../../bench/solved/index.js";
import { PuzzleFormatError, check, conflicts, createBoard, genres, parse, toFile, toUrl } from "../../src/index.js";
import { boardsOf, codesOf, ifWritable } from "../support/fixtures.js";
import { mutated, randomBoard } from "../support/random-boards.js";

const answersOf = (board) => Object.values(board.planes).filter(({ role }) => role === "answer");

/** The same answer with every blank marked as empty. */
function decided(board) {
  const copy = structuredClone(board);
  for (const plane of answersOf(copy).filter(({ min }) => min === 0)) {
    plane.values.set(plane.values.map((mark) => mark || (plane.holds === "triangles" ? 1 : 2)));
  }
  return copy;
}

function garbled(text, random) {
  const alphabet = [
    "\n",
    " ",
    "/",
    "-",
    "#",
    ".",
    ",",
    "0",
    "9",
    "99999999999",
    "z",
    "%",
    "[",
    "+",
    "é",
    "\0",
    "\ud800",
    "info:{",
    "pzprv3\n",
  ];
  const at = random(text.length);
  const added = [alphabet[random(alphabet.length)], "", text.substr(random(text.length), random(9))][random(3)];
  return text.slice(0, at) + added + (random(8) ? text.slice(at + random(3)) : "");
}

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (id, genre) => {
  test("erasing marks from a correct answer never gives a conflict", () => {
    const random = createRandom(11);
    const small = range(600).map(() => randomBoard(createBoard, genre, random, 4));
    const solved = [
      ...range(6).map(() => solvedBoard(id, 10, random)),
      ...small.filter((board) => check(board).complete).slice(0, 30),
    ];
    for (const board of [...solved, ...solved.map(decided)]) {
      for (const percent of [0, 3, 10, 30, 60, 90, 100]) {
        const erased = structuredClone(board);
        for (const { values, min } of answersOf(erased))
          values.set(values.map((value) => (random(100) < percent ? Math.max(min, -1) : value)));
        expect(conflicts(erased)).toEqual([]);
      }
    }
  });

  // Where numbers are the answer, no mark says that a cell stays empty.
  test.skipIf(genre.planes.some(({ name }) => name === "entries"))(
    "with everything decided, conflicts agrees with check",
    () => {
      const random = createRandom(12);
      for (let round = 0; round < 300; round++) {
        const board = decided(randomBoard(createBoard, genre, random));
        expect(codesOf(conflicts(board))).toEqual(codesOf(check(board, { all: true }).failures));
      }
    },
  );

  test("what can be written reads back with the same verdict and clues", () => {
    const random = createRandom(13);
    for (let round = 0; round < 200; round++) {
      const board = randomBoard(createBoard, genre, random);
      const [file, url] = [toFile, toUrl].map((write) => ifWritable(() => write(board)));
      if (file) expect(check(file, { all: true })).toEqual(check(board, { all: true }));
      if (url && file) expect(toUrl(parse(url))).toBe(toUrl(parse(file)));
    }
  });

  test("garbled text gives a verdict or a PuzzleFormatError, and nothing else", () => {
    const random = createRandom(14);
    const boards = [solvedBoard(id, 10, random), parse(boardsOf(id).complete.puzzle)];
    const texts = boards.flatMap((board) => [toFile(board), toUrl(board)]);
    let refused = 0;
    for (let round = 0; round < 1200; round++) {
      const text = range(1 + random(2)).reduce((current) => garbled(current, random), texts[round % texts.length]);
      try {
        check(text, { all: true, maxCells: 10_000 });
        conflicts(text, { maxCells: 10_000 });
      } catch (error) {
        if (!(error instanceof PuzzleFormatError) || /\p{Cc}/u.test(error.message))
          throw new Error(JSON.stringify(text), { cause: error });
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(300);
    expect(check(texts[0]).complete).toBe(true);
  });
});

test("boards of all genres, in any order, get the verdicts that each gets alone", async () => {
  const random = createRandom(15);
  const cases = [];
  for (const genre of genres) {
    const solved = solvedBoard(genre.id, 10, random);
    const boards = [
      solved,
      mutated(solved, random),
      { ...solved, variant: "own" },
      ...range(5).map(() => randomBoard(createBoard, genre, random)),
    ];
    for (const board of [...boards, ...(genre.flags ?? []).map(({ letter }) => ({ ...solved, flags: [letter] }))]) {
      // A new copy of the library has seen no other board.
      vi.resetModules();
      const alone = await import("../../src/index.js");
      const puzzle = ifWritable(() => toFile(board)) ?? board;
      cases.push({ puzzle, expected: alone.check(puzzle, { all: true }) });
    }
  }
  for (let round = 0; round < 5; round++) {
    for (const { puzzle, expected } of shuffled(random, cases)) expect(check(puzzle, { all: true })).toEqual(expected);
  }
});
