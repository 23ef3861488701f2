import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { codesOf, refusal } from "../support/fixtures.js";

const codesFor = (puzzle, answer?) => codesOf(check(puzzle, { answer, all: true }).failures);

/** What a rule measured on each clue of a board whose clues are all wrong. */
const measured = (board, code) =>
  check(board, { all: true, explain: true })
    .failures.find((failure) => failure.code === code)
    .offences.map(({ actual }) => actual);

describe("Territory", () => {
  test("finds the largest rectangle at each cell, as trying them all does", () => {
    const random = createRandom(5);
    for (let round = 0; round < 40; round++) {
      const [cols, rows, rarity] = [1 + random(11), 1 + random(11), 3 + random(20)];
      const shading = range(cols * rows).map(() => +(random(rarity) === 0));
      const largest = shading.map(() => 0);
      for (const first of range(cols * rows)) {
        for (const height of range(rows - Math.floor(first / cols))) {
          const cells = [];
          for (const width of range(cols - (first % cols))) {
            cells.push(...range(height + 1).map((y) => first + y * cols + width));
            // A shaded clue is measured as if it alone were unshaded.
            const shaded = cells.filter((cell) => shading[cell]);
            if (shaded.length > 1) break;
            for (const cell of shaded.length ? shaded : cells) largest[cell] = Math.max(largest[cell], cells.length);
          }
        }
      }
      const board = createBoard("teri", { cols, rows, planes: { shading, numbers: shading.map(() => 999) } });
      expect(measured(board, "nmSumViewNe")).toEqual(largest);
    }
  });

  test("a file keeps the notes on edges, and has no place for a wall", () => {
    const file = "pzprv3\nteri\n1\n3\n2 . . \n. . # \n-1 0 \n";
    expect(toFile(parse(file))).toBe(file);
    expect(refusal(() => parse(file.replace("-1", "1"))).code).toBe("bad-token");
  });
});

describe("Oasis", () => {
  test("counts a circle once, however many ways lead to it", () => {
    expect(codesFor("pzprv3/oasis/3/3/1 . ./. . ./. . 1/. . ./. 1 ./. . ./")).toEqual([]);
  });

  test("a third circle blocks the way", () => {
    expect(codesFor("pzprv3/oasis/1/5/1 2 . 1 ./. . . . 1/")).toEqual([]);
    expect(codesFor("pzprv3/oasis/1/5/2 - . - ./. . . . 1/")).toEqual(["nmOasisGt"]);
  });

  test("a click ticks a circle off, and a dot leaves it alone", () => {
    const rowAfter = (move) => toFile(parse("oasis/2/1/1g", { moves: [move] })).split("\n")[5];
    expect([rowAfter("mouse,left,1,1"), rowAfter("mouse,right,1,1,3,1")]).toEqual(["- . ", ". + "]);
  });
});

describe("Land Measurement", () => {
  const withMiddle = (clue) => `pzprv3/landmeasure/3/3/. . . ./. ${clue} . ./. . . ./. . . ./`;
  const [joined, apart] = [
    [".##", "#.#", "###"],
    [".##", "#..", "###"],
  ];

  test.each([
    [7, joined, []],
    [9, joined, ["crShadeDistNe"]],
    ["-", joined, ["crShadeInfinite"]],
    ["-", apart, []],
    [7, apart, ["crShadeDistNe"]],
  ])("a %s between %j", (clue, answer, codes) => {
    expect(codesFor(withMiddle(clue), answer)).toEqual(codes);
  });

  test("a path that may yet be drawn is no conflict", () => {
    expect(conflicts(withMiddle(7), { answer: ["+#.", "#+.", "..."] })).toEqual([]);
  });

  test("a URL spells infinity as a question mark", () => {
    expect(toUrl(parse(withMiddle("-")))).toBe("https://puzz.link/p?landmeasure/3/3/k.p");
  });
});

test("an arrow of Out Of Sight looks past shaded cells, but not into them", () => {
  const puzzle = "pzprv3/outofsight/2/3/4,1 . 0,1/. . ./";
  expect(codesFor(puzzle, [".#.", "..."])).toEqual(["anShadeNe"]);
  expect(codesFor(puzzle, ["..#", "..."])).toEqual([]);
});

test("a square of Look-Air hides two equal ones from each other", () => {
  expect(codesFor("lookair/6/2", ["#.##.#", "..##.."])).toEqual([]);
  expect(codesFor("lookair/6/2", ["#....#", "......"])).toEqual(["lookairBC"]);
});

test("Kuromenbun counts a shaded cell across a wall", () => {
  expect(codesFor("pzprv3/kuromenbun/1/2/1/1 ./. #/")).toEqual([]);
});

test.each(["lookair", "bosnianroad"])("%s: a URL has no place for a 10", (id) => {
  expect(refusal(() => toUrl(parse(`pzprv3/${id}/1/1/10/./`))).code).toBe("cannot-write");
});
