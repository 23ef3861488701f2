import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { solvedKuroclone } from "../../src/cli/generators/kuroclone.js";
import { check, conflicts, createBoard, genres, parse, toFile } from "pencilcheck";
import { codesOf, ifWritable } from "../support/fixtures.js";
import { naiveKuroclone } from "../support/naive.js";
import { mutated, randomBoard } from "../../bench/random-boards.js";

const kuroclone = genres.find(({ id }) => id === "kuroclone");

const boards = fc.tuple(fc.constantFrom(0, 0, 0, 5, 9, 63, 64, 65), fc.nat()).map(([cols, seed]) => {
  const random = createRandom(seed);
  if (cols === 0) return randomBoard(createBoard, kuroclone, random, 7);
  const solved = createBoard(kuroclone, solvedKuroclone({ cols, rows: 3 + random(5) }, random));
  return random(5) ? mutated(solved, random) : solved;
});

/** Mirrors a board left to right, or across its diagonal. The two make all eight orientations. */
function reflected({ cols, rows, planes }, isDiagonal) {
  const size = isDiagonal ? { cols: rows, rows: cols } : { cols, rows };
  const board = createBoard(kuroclone, size);
  const edgeAt = (on, x, y, isVertical) =>
    isVertical ? (on.rows + 1) * on.cols + y * (on.cols + 1) + x : y * on.cols + x;
  const moved = (cell) => {
    const [x, y] = [cell % cols, Math.floor(cell / cols)];
    return isDiagonal ? x * rows + y : y * cols + cols - 1 - x;
  };
  for (let cell = 0; cell < cols * rows; cell++) {
    const [x, y] = [cell % cols, Math.floor(cell / cols)];
    for (const name of ["numbers", "shading"]) board.planes[name].values[moved(cell)] = planes[name].values[cell];
    board.planes.arrows.values[moved(cell)] = (isDiagonal ? [0, 3, 4, 1, 2] : [0, 1, 2, 4, 3])[
      planes.arrows.values[cell]
    ];
    for (const isVertical of [false, true]) {
      const target = isDiagonal ? edgeAt(size, y, x, !isVertical) : edgeAt(size, cols - x - !isVertical, y, isVertical);
      board.planes.walls.values[target] = planes.walls.values[edgeAt({ cols, rows }, x, y, isVertical)];
    }
  }
  return { board, moved };
}

test("verdicts match a naive checker, from a board and from its file", () => {
  const seen = new Set();
  const property = fc.property(boards, (board) => {
    const expected = naiveKuroclone(board);
    expect(check(board, { all: true }).failures).toEqual(expected);
    expect(check(ifWritable(() => toFile(board)) ?? board, { all: true }).failures).toEqual(expected);
    seen.add(expected[0]?.code).add(expected.at(-1)?.code);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
  expect(seen.size).toBe(kuroclone.codes.length + 1);
});

test("turning or mirroring a board moves its failures with it", () => {
  const property = fc.property(boards, (start) => {
    let board = start;
    for (let step = 0; step < 7; step++) {
      const next = reflected(board, step % 2 === 0);
      const expected = check(board, { all: true }).failures.map((failure) => ({
        ...failure,
        cells: failure.cells.map(next.moved).sort((a, b) => a - b),
      }));
      expect(check(next.board, { all: true }).failures).toEqual(expected);
      board = next.board;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test("with every cell decided, conflicts agrees with check", () => {
  const property = fc.property(boards, (board) => {
    const { shading, numbers } = board.planes;
    shading.values.set(shading.values.map((mark, cell) => mark || (numbers.values[cell] === -1 ? 2 : 0)));
    expect(conflicts(board)).toEqual(check(board, { all: true }).failures);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test("a conflict leaves no correct way to finish", () => {
  const random = createRandom(7);
  const found = new Set();
  for (let round = 0; round < 600; round++) {
    const board = mutated(createBoard(kuroclone, solvedKuroclone({ cols: 3 + random(4), rows: 3 }, random)), random, [
      "answer",
    ]);
    const { values } = board.planes.shading;
    const open = [...new Set(range(6).map(() => random(values.length)))];
    values.set(values.map((mark, cell) => (open.includes(cell) ? 0 : mark || 2)));
    const codes = codesOf(conflicts(board));
    codes.forEach((code) => found.add(code));
    for (let bits = 0; codes.length > 0 && bits < 2 ** open.length; bits++) {
      open.forEach((cell, i) => (values[cell] = (bits >> i) & 1));
      expect(check(board).complete).toBe(false);
    }
  }
  expect(found.size).toBe(kuroclone.codes.length - 1);
});

test("room names of any length and spacing become the right walls", () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constantFrom(64, 700));
  const property = fc.property(sizes, sizes, fc.nat(), (cols, tall, seed) => {
    const random = createRandom(seed);
    const rows = cols === 700 ? 1 + (tall % 5) : tall;
    const names = range(3).map((i) => "x".repeat([0, 0, 1, 6, 7, 8, 70][random(7)]) + i);
    const rooms = range(rows).map(() => range(cols).map(() => names[random(3)]));
    const grid = (rowOf) => rooms.map((row) => rowOf(row).join(random(4) ? " " : " \t ")).join("\n");
    const file = `pzprv3\nkuroclone\n${rows}\n${cols}\n3\n${grid((row) => row)}\n${grid((row) => row.map(() => "."))}`;
    const [actual, expected] = [parse(file), createBoard(kuroclone, { cols, rows, rooms })];
    for (const name of Object.keys(expected.planes))
      expect(actual.planes[name].values.join()).toBe(expected.planes[name].values.join());
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});
