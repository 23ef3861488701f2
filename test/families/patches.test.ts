import { describe, expect, test } from "vitest";
import { answerOf, check, conflicts, parse, toFile, toUrl } from "pencilcheck";
import { codesOf, refusal } from "../support/fixtures.js";

const codes = (puzzle, answer?) => codesOf(check(puzzle, { answer, all: true }).failures);
const conflictCodes = (puzzle, answer?) => codesOf(conflicts(puzzle, { answer }));
const linkOf = (text) => toUrl(parse(text)).split("?")[1];
const refusalCode = (text) => refusal(() => parse(text)).code;

describe("regions among shading", () => {
  const LAPAZ = "pzprv3/lapaz/1/5/1 . . . ./";

  test.each([
    ["a bare grid has # for shading", ["aa#bb"]],
    ["beside the shading, a shaded cell may have any id", { regions: ["aaabb"], shading: ["..#.."] }],
    ["shading needs no walls around it", { shading: ["..#.."] }],
  ])("%s", (_, answer) => expect(codes(LAPAZ, answer)).toEqual([]));

  test("an id of its own does not shade a cell", () => {
    expect(codes("lapaz/3/1/i", ["aab"])).toEqual(["bkUnshade"]);
  });

  test("a cell without an id is refused, or else open", () => {
    expect(refusal(() => check(LAPAZ, { answer: ["aa.bb"] })).code).toBe("bad-answer");
    expect(conflictCodes(LAPAZ, ["aa..."])).toEqual([]);
    expect(conflictCodes(LAPAZ, ["aabb."])).toEqual([]);
    expect(conflictCodes(LAPAZ, ["aabbc"])).toEqual(["bkUnshade", "nmShadeNe"]);
  });

  test("# on a hole is no shading", () => {
    expect(codes("pzprv3/lapaz/1/3/0 . #/", ["aa#"])).toEqual([]);
    expect(codes("pzprv3/gravel/1/2/_1 x/", ["a#"])).toEqual([]);
  });
});

test("lapaz: a number counts as far as a hole", () => {
  expect(codes("pzprv3/lapaz/1/4/0 . # ./", ["aa.#"])).toEqual([]);
  expect(codes("pzprv3/lapaz/1/4/1 . # ./", ["aa.#"])).toEqual(["nmShadeNe"]);
});

test("lapaz: only a liar may be shaded", () => {
  expect(codes("lapaz/3/1/h7", ["aa#"])).toEqual(["nmLt1"]);
  expect(codes("lapaz/l/3/1/h7", ["aa#"])).toEqual([]);
});

test("trizone: a shaded cell in the bend of a region counts once", () => {
  expect(codes("trizone/2/2/1i", ["aa", "a#"])).toEqual([]);
  expect(codes("trizone/2/2/2i", ["aa", "a#"])).toEqual(["nmShadeNe"]);
});

test("gravel: a square rests on the frame, on a hole, or on any unshaded cell", () => {
  expect(codes("gravel/2/1", ["#a"])).toEqual([]);
  expect(codes("gravel/2/1", ["a#"])).toEqual(["bkNoSupport"]);
  expect(codes("gravel/1/2", ["a", "#"])).toEqual(["bkNoSupport"]);
  expect(codes("gravel/2/3", ["aa", "aa", "#b"])).toEqual([]);
});

describe("lohkous", () => {
  test("a question mark stands for a length that no number has, however great", () => {
    const row = ["a".repeat(12)];
    expect(codes("lohkous/12/1/10l", row)).toEqual([]);
    expect(codes("lohkous/12/1/0l", row)).toEqual(["bkUnknown"]);
    expect(codes("lohkous/12/1/100l", row)).toEqual(["nmMissing"]);
  });

  test("a URL says nothing of one last blank after a z", () => {
    const blanks = (count) => `pzprv3/lohkous/1/${count}/${". ".repeat(count)}/`;
    expect([26, 27, 28].map((count) => linkOf(blanks(count)).split("/")[3])).toEqual(["z", "z", "zb"]);
    expect(linkOf("lohkous/27/1/z")).toBe("lohkous/27/1/z");
    expect(linkOf("lohkous/27/1/z12")).toBe("lohkous/27/1/z12");
  });

  test.each([
    ["lohkous/28/1/z", "cut-off"],
    ["lohkous/3/1/1b", "cut-off"],
    ["lohkous/3/1/13", "cut-off"],
    ["lohkous/3/1/1234567c", "bad-token"],
    ["pzprv3/lohkous/1/1/10/", "bad-token"],
  ])("refuses %s", (text, code) => expect(refusalCode(text)).toBe(code));
});

describe("longest", () => {
  const DOMINO = "pzprv3/longest/1/2/0 0 0/1 1/1 1/";

  test("regions bring the frame with them, but edge grids must draw it", () => {
    expect(codes(DOMINO, ["aa"])).toEqual([]);
    expect(codes(DOMINO, { horizontal: ["00", "00"], vertical: ["101"] })).toEqual([]);
    expect(codes(DOMINO, { horizontal: ["00", "00"], vertical: ["100"] })).toEqual(["bkNotClosed"]);
  });

  test("every longest side must be given", () => {
    expect(codes("pzprv3/longest/1/2/0 0 0/1 1/0 0/", ["aa"])).toEqual(["bdNotGiven"]);
  });

  test("a URL has the frame only if some of it is given", () => {
    expect(linkOf("pzprv3/longest/1/2/0 1 0/0 0/0 0/")).toBe("longest/2/1/g");
    expect(linkOf(DOMINO)).toBe("longest/2/1/f0");
    expect(refusalCode("longest/2/1/f")).toBe("cut-off");
  });
});

test("voxas: a given wall need not be drawn, and keeps its mark in a file", () => {
  expect(codes("pzprv3/voxas/1/4/0 4 0/")).toEqual([]);
  expect(toFile(parse("pzprv3/voxas/1/4/-0 -4 -5/"))).toContain("\n-0 -4 -5 \n");
});

describe("slashpack", () => {
  test("a circle marks a cell as empty", () => {
    const board = parse("pzprv3/slashpack/1/3/1 . 1/. o ./");
    expect(conflictCodes(board)).toEqual(["bkDupNum", "bkOverNum"]);
    expect(conflictCodes(board, ["..."])).toEqual([]);
    expect(codes(board, ["./."])).toEqual([]);
  });

  test("a file keeps all notes", () => {
    expect(toFile(parse("pzprv3/slashpack/1/5/. . . . ./o1 p u u2 r/"))).toContain("\no1 p u u2 r \n");
  });
});

describe("heyapin", () => {
  const ROOMS = "heyapin/2/1/g21";

  test("pins come as a grid of the corners, or as a list", () => {
    expect(codes(ROOMS, ["##.", "..."])).toEqual([]);
    const board = parse(ROOMS, { answer: { corners: JSON.parse("[[1, 0], [1, 1]]") } });
    expect(codes(board)).toEqual([]);
    expect(answerOf(board)).toEqual({ pins: ["...", "##."] });
    expect(refusal(() => check(ROOMS, { answer: ["##"] })).code).toBe("bad-answer");
  });

  test("rooms that can no longer be pinned together conflict", () => {
    expect(conflictCodes("heyapin/2/1/gh", [".+.", "..."])).toEqual([]);
    expect(conflictCodes("heyapin/2/1/gh", [".+.", ".+."])).toEqual(["lnPlLoop"]);
  });
});
