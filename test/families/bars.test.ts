// Bars and diagonals in cells: what the generic tests do not reach.
import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { codesOf, refusal } from "../support/fixtures.js";

const allCodes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);
const conflictCodes = (puzzle, answer) => codesOf(conflicts(puzzle, { answer }));
const flatFile = (puzzle, answer) => toFile(parse(puzzle, { answer })).replace(/ ?\n/g, "/");
const linkOf = (puzzle) => toUrl(parse(puzzle)).split("?")[1];

describe("Amibo", () => {
  test("a URL turns to hexadecimal for a number above 9", () => {
    expect(linkOf("pzprv3/amibo/1/3/9 . #/")).toBe("amibo/3/1/9a./");
    expect(linkOf("pzprv3/amibo/1/3/12 . 16/")).toBe("amibo/3/1/-cg-10");
    expect([...parse("amibo/3/1/-cg-10").planes.numbers.values]).toEqual([12, -1, 16]);
  });

  test('"+" is a crossing, and "x" marks a cell as empty', () => {
    expect(allCodes("amibo/3/2/2e", ["2+-", "x|x"])).toEqual([]);
    expect(conflictCodes("amibo/3/2/2e", [".-.", "..."])).toEqual([]);
    expect(conflictCodes("amibo/3/2/2e", [".-x", "..."])).toEqual(["lbLenLt"]);
    expect(flatFile("amibo/3/2/2e", [".┼─", "x│x"])).toBe("pzprv3/amibo/2/3/2 + -/. l ./0 0/0 0/0 0 0/");
  });
});

describe("Rule of Three", () => {
  const PLUS = "ruleofthree/3/3/ka";

  test("a lone bar may yet be crossed, until no cell is open", () => {
    expect(allCodes(PLUS, ["#|#", "-+-", "#|#"])).toEqual([]);
    expect(conflictCodes(PLUS, [".|.", "-|.", ".|."])).toEqual([]);
    expect(conflictCodes(PLUS, [".|.", "-|-", ".|."])).toEqual(["lnLengthLt3"]);
  });

  test("older files have no crosses on the frame", () => {
    expect(flatFile("pzprv3/ruleofthree/1/3/- o- -/0 -1/")).toBe("pzprv3/ruleofthree/1/3/- o- -/0 0 -1 0/0 0 0/0 0 0/");
  });
});

describe("Tatebo-Yokobo", () => {
  test.each([
    ["too many bars", "e", "2", ["nmConnBarWrong", "bkSizeNe"]],
    ["too few bars", "b", "2", ["bkSizeNe", "nmConnBarWrong"]],
    ["too few, and no room for more", "d", "1", ["nmConnBarWrong", "bkSizeNe"]],
  ])("a count with %s is reported once, in its turn", (_, block, bar, codes) => {
    expect(allCodes(`pzprv3/tateyoko/1/2/${block} 3/. ${bar}/`)).toEqual(codes);
  });

  test("a URL counts up to 15 blanks at a time", () => {
    const file = `pzprv3/tateyoko/1/21/${". ".repeat(16)}f 17 . . c/`;
    expect(linkOf(file)).toBe("tateyoko/21/1/ifnx-11i2r");
    expect(parse("tateyoko/21/1/ifnx-11i2r")).toEqual(parse(file));
    expect(refusal(() => parse("tateyoko/21/1/ifnx-11i")).code).toBe("cut-off");
  });
});

describe("Wall Logic", () => {
  test("takes letters and arrows, beside repeated clues", () => {
    for (const answer of ["L 3 R R #", "← . → → .", "< 3 > > ."])
      expect(allCodes("walllogic/5/1/g3h+", answer)).toEqual([]);
  });

  test("a black cell sends no arrow, and takes none", () => {
    expect(allCodes("walllogic/4/1/1g+g", ".R.R")).toEqual(["lbIsolate"]);
    expect(allCodes("walllogic/3/1/2g+", ".RR")).toEqual(["xLineOnClue"]);
  });
});

describe("Ladders", () => {
  test("a pencilled cross rules a ladder out, and stays in the file", () => {
    const file = (notes) => `pzprv3.1/ladders/1/3/1 1/. . ./0 0 0/0 0/${notes}/`;
    expect(conflictCodes(file("2 2 2"))).toEqual(["brNoLine", "lnPlLoop"]);
    expect(flatFile(file("2 1 0"))).toBe(file("2 1 0"));
  });

  test("a ladder does not join the room that it lies in", () => {
    expect(check("pzprv3/ladders/1/3/3/0 1 2/. . ./0 2 0/").failures).toEqual([
      { code: "lnPlLoop", cells: [1], edges: [] },
    ]);
  });
});

describe("Crossstitch", () => {
  test("two loops may cross inside cells, unless those are neighbours", () => {
    expect(allCodes("crossstitch/3/2", ["/X\\", "\\X/"])).toEqual(["cxAdjacent"]);
    expect(allCodes("crossstitch/4/2", ["/\\/\\", "\\/\\/"])).toEqual(["lnCross", "lnPlLoop"]);
    expect(allCodes("crossstitch/5/2", ["/\\./\\", "\\/.\\/"])).toEqual([]);
  });

  test("two closed loops leave no room for a third line", () => {
    expect(conflictCodes("crossstitch/8/2", ["/\\./\\...", "\\/.\\/..."])).toEqual([]);
    expect(conflictCodes("crossstitch/8/2", ["/\\./\\./.", "\\/.\\/..."])).toEqual(["lnPlLoop"]);
  });
});

describe("Diamond Chain", () => {
  const PUZZLE = "pzprv3/diamond/2/3/1 . ./. . ./";

  test("an answer is a grid of the inner corners, or a list of corners", () => {
    for (const answer of [[".#"], [[0, 1]], { corners: [[1, 2]] }]) expect(allCodes(PUZZLE, answer)).toEqual([]);
    expect(allCodes(PUZZLE, { corners: [[1, 1]] })[0]).toBe("cxOverlap");
    expect(refusal(() => check(PUZZLE, { answer: { corners: [[0, 2]] } })).message).toMatch(/on the frame/);
  });

  test("a file keeps its dots, and must have all their rows", () => {
    const marks = "pzprv3/diamond/2/3/+ . ./. . ./2 0/";
    expect(flatFile(`${marks}12..3/.1.2./..3../`)).toBe(`${marks}12..3/.1.2./..3../`);
    expect(refusal(() => parse(`${marks}12..3/.1.2./`)).code).toBe("cut-off");
  });
});

describe("Kin-Kon-Kan", () => {
  const file = (up, left) => `pzprv3.1/kinkonkan/1/1/1/0/. ${up} ./${left} 2 ./. . ./`;

  test("the first files have their mirrors in a grid of their own", () => {
    expect(flatFile("pzprv3/kinkonkan/1/1/1/0/. 1,1 ./1,1 . ./. . ./2/")).toBe(file("1,1", "1,1"));
  });

  test("a URL spells later letters with a digit, and needs a number for each", () => {
    expect(linkOf(file("52,1", "79,16"))).toBe("kinkonkan/1/1/0Za2Aa1-10");
    expect([...parse("kinkonkan/1/1/0Za2Aa1-10").planes.letters.values]).toEqual([52, -1, 79, -1]);
    expect(refusal(() => linkOf(file("1,", "1,1"))).code).toBe("cannot-write");
  });

  test("a beam is marked with both its ends, and counted", () => {
    const [{ offences }] = check(file("1,2", "1,2"), { explain: true }).failures;
    expect(offences).toEqual([{ cells: [0], edges: [], outside: [0, 2], expected: 2, actual: 1 }]);
  });
});

test("in Wagiri, the diagonals between two rings are on neither", () => {
  const answer = ["/\\../\\", "\\/\\/\\/"];
  const signed = (cell, sign) => {
    const board = createBoard("wagiri", { cols: 6, rows: 2, answer });
    board.planes.signs.values[cell] = sign;
    return check(board).failcode;
  };
  expect([signed(0, 1), signed(0, 2)]).toEqual(["ceNoSlash", "slLoopGiri"]);
  expect([signed(8, 1), signed(8, 2)]).toEqual(["slNotLoopWa", "ceNoSlash"]);
});
