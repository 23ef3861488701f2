import { answerOf, check, conflicts, parse, toFile, toUrl } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { codesOf, refusal } from "../support/fixtures.js";

describe("the frame of a Walk", () => {
  const withMark = (mark) => `pzprv3/waterwalk/2/2/4 ./. ./${mark} 1 0/0 1 0/0 0/1 1/0 0/`;

  test("keeps a cross", () => {
    expect(check(withMark(-1)).complete).toBe(true);
    expect(toFile(parse(withMark(-1))).replace(/ ?\n/g, "/")).toBe(withMark(-1));
  });

  test("takes no line", () => {
    expect(refusal(() => parse(withMark(1))).message).toMatch(/cannot cross the frame/);
  });
});

describe("the arcs of a Fire Walk", () => {
  // Two squares that share the cell of fire in the middle.
  const PUZZLE = "pzprv3/firewalk/3/3/3 . ./. # ./. . ./";
  const DIRECTIONS = ["┌┐.", "└┼┐", ".└┘"];
  const pathOf = (cells) => [...cells].map((cell) => [Math.floor(cell / 3), cell % 3]);

  test("follow from the lines, where an answer leaves them out", () => {
    const { arcs, ...edges } = answerOf(parse(PUZZLE, { answer: DIRECTIONS }));
    expect(arcs.join("").replace(/[.,]/g, "")).toBe("\\");
    for (const answer of [DIRECTIONS, edges]) expect(check(PUZZLE, { answer }).complete).toBe(true);
  });

  test.each([
    ["\\", []],
    ["/", ["lnPlLoop", "lnDoubleTurn"]],
    ["o", ["lnDeadEnd"]],
    [".", ["lnCross", "lnStraightOnIce"]],
  ])("count as given: %s", (symbol, codes) => {
    const answer = { directions: DIRECTIONS, arcs: ["...", `.${symbol}.`, "..."] };
    expect(codesOf(check(PUZZLE, { answer, all: true }).failures)).toEqual(codes);
  });

  test("follow the order of a path", () => {
    expect(check(PUZZLE, { answer: { path: pathOf("014587430") } }).complete).toBe(true);
    expect(check(PUZZLE, { answer: { path: pathOf("458743014") } }).complete).toBe(true);
    expect(check(PUZZLE, { answer: { path: pathOf("014785430") } }).failcode).toBe("lnCross");
    expect(check(PUZZLE, { answer: { paths: ["01430", "54785"].map(pathOf) } }).failcode).toBe("lnPlLoop");
  });

  test("stay open while the lines are", () => {
    for (const answer of [DIRECTIONS, [".╷.", "╶┘.", "..."], [".╷.", ".│.", ".╵."]])
      expect(conflicts(PUZZLE, { answer })).toEqual([]);
  });
});

describe("an Icelom", () => {
  test("has its kind in its URL", () => {
    for (const text of ["icelom/a/3/1/0g1g/0/2", "icelom2/3/1/0g1g/0/2"])
      expect(toUrl(parse(text))).toBe(`https://puzz.link/p?${text}`);
  });

  test("has no place for an arrow inside", () => {
    const board = parse("icelom/a/3/1/0g1g/0/2");
    board.planes.arrows.values[7] = 2;
    for (const write of [toFile, toUrl]) expect(refusal(() => write(board)).code).toBe("cannot-write");
  });
});
