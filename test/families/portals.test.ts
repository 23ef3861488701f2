// Portal Loop, Recoil, Balloon Box and Seiza.
import { describe, expect, test } from "vitest";
import { check, conflicts, createBoard, parse, toUrl, withAids } from "pencilcheck";
import { codesOf, refusal } from "../support/fixtures.js";

const codes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);

describe("portal", () => {
  test("a jump joins two lines, which must keep their direction", () => {
    const rows = "portal/3/2/1g22g1";
    expect(codes(rows, ["╶─╴", "╶─╴"])).toEqual([]);
    expect(codes("portal/3/2/1g21g2", ["╶─╴", "╶─╴"])).toEqual(["lnPortalCurve"]);
    expect(codes("portal/3/2/1g12g2", ["╶─╴", "╶─╴"])).toEqual(["lnPlLoop"]);
  });

  test("a loop that has closed through its portals is a conflict", () => {
    expect(codesOf(conflicts("portal/3/3/1g1l", { answer: ["╶─╴", "┌╴.", "╵.."] }))).toContain("lnPlLoop");
  });

  test("three of a number are no portals", () => {
    expect(codes("portal/3/1/111", ["╶─╴"])).toEqual(["cePortalMiscount", "lnDeadEnd"]);
  });
});

describe("recoil", () => {
  test("obstacles fly over black cells, the line and each other", () => {
    const puzzle = "pzprv3/recoil/1/6/7 1/. . # . . ./";
    const board = parse(puzzle, { answer: ["...╶─╴"] });
    expect(check(board).complete).toBe(true);
    expect([...withAids(board).planes.lit.values]).toEqual([1, 1, 0, 0, 0, 0]);
  });

  test("a new board starts in the middle, and no start lies off it", () => {
    expect(toUrl(createBoard("recoil", { cols: 8, rows: 5 }))).toMatch(/recoil\/8\/5\/43$/);
    for (const text of ["recoil/3/1/41", "pzprv3/recoil/1/3/2 1/. . ./"])
      expect(refusal(() => parse(text)).message).toMatch(/the start must lie in/);
  });

  test("a start in a black cell does not excuse a line that throws nothing", () => {
    expect(codes("pzprv3/recoil/1/3/1 1/# . ./", [".╶╴"])).toEqual(["xOneStart"]);
  });

  test("a long row is not searched over and over", () => {
    const half = 100_000;
    const board = createBoard("recoil", { cols: 2 * half + 1, rows: 1 });
    const path = Array.from({ length: half + 1 }, (_, i) => [0, half + i]);
    expect(check(board, { answer: { path } }).complete).toBe(true);
  });
});

describe("balloon", () => {
  const puzzle = "pzprv3/balloon/2/3/# # #/2 . 1/";
  const directions = [".╷╷", "╶┘╵"];

  test("regions need ids on the grey cells only, and bring their outline", () => {
    expect(codes(puzzle, { directions, regions: ["aab", "..."] })).toEqual([]);
    expect(codes(puzzle, { directions, regions: ["aaa", "..."] })).toEqual(["bkLineGt1"]);
    expect(codes(puzzle, { directions })).toEqual(["bkNotClosed"]);
  });

  test("only the flag lets a string run beside itself", () => {
    const answer = { directions: ["╶─┐", ".╶┘"], regions: ["a..", "b.."] };
    const file = (flag) => `pzprv3/balloon/2/3/${flag}# . ./# 1 ./`;
    expect(codes(file(""), answer)).toEqual(["lnAdjacent", "bkLineLt1"]);
    expect(codes(file("a/"), answer)).toEqual(["bkLineLt1"]);
  });
});

describe("seiza", () => {
  test("a black cell parts rooms without any wall", () => {
    const puzzle = "pzprv3/seiza/2/3/1 * ./. * ./0 0/0 0/0 0 0/";
    expect(codes(puzzle, { stars: ["#.#", "..."], directions: ["╶─╴", "..."] })).toEqual(["xLineOnClue"]);
    expect(toUrl(parse(puzzle))).toMatch(/seiza\/3\/2\/00901g$/);
  });
});
