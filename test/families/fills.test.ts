import { check, choicesAt, conflicts, createBoard, parse, toFile, toText, toUrl, withAids } from "pencilcheck";
import { toSvg } from "pencilcheck/svg";
import { describe, expect, test } from "vitest";
import { codesOf, refusal } from "../support/fixtures.js";

const codes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);
const alarms = (puzzle, answer) => codesOf(conflicts(puzzle, { answer }));
const dataOf = (puzzle) => toUrl(parse(puzzle)).split("?")[1];

describe("Goishi", () => {
  const stones = (...rows) =>
    createBoard("goishi", {
      cols: rows[0].length,
      rows: rows.length,
      planes: { stones: [...rows.join("")].map((char) => +(char !== ".")) },
    });

  test.each([
    ["over gaps", ["1.2", "...", "4.3"], []],
    ["across its own way", [".54", "123", ".6."], []],
    ["on a slant", ["1.", ".2"], ["xStoneOrder"]],
    ["round the end of a row", [".1", "2."], ["xStoneOrder"]],
    ["over a stone that still lies there", ["132", ".4."], ["xStoneOrder"]],
    ["back the way it came", ["312"], ["xStoneOrder"]],
  ])("a way %s", (_, answer, expected) => {
    expect(codes(stones(...answer), answer)).toEqual(expected);
  });

  test("a stone without a number is in the way only if no earlier turn is missing", () => {
    expect(alarms(stones("ooo"), ["1.2"])).toEqual(["xStoneOrder"]);
    expect(alarms(stones(".oo", "ooo", ".o."), [".54", "1.3", ".6."])).toEqual([]);
  });

  test("a click takes only a stone that may be next", () => {
    const moves = [3, 5, 1].map((x) => `mouse,left,${x},1`);
    expect([...parse(stones("ooo"), { moves }).planes.entries.values]).toEqual([-1, 1, 2]);
  });
});

describe("Japanese Sums", () => {
  const row = (list) => `pzprv3/japanesesums/1/4/4/. . . . . ./${list} . . . ./`;

  test.each([
    ["3 4", "12#4", []],
    ["4 3", "12#4", ["nmSumOrderRowNe"]],
    ["-2 4", "3#4#", []],
    ["-2 -2", "123#", ["nmSumOrderRowNe"]],
    ["6 .", "#123", []],
    [". 3", "12#4", ["nmSumOrderRowNe"]],
    [". .", "1#2#", []],
    ["3 4", "1+#4", ["ceNoNum"]],
  ])("%s for %s", (list, answer, expected) => expect(codes(row(list), [answer])).toEqual(expected));

  test("an unfinished line is read from both ends", () => {
    expect(["1...", "4...", "..#3", "1..4"].map((answer) => alarms(row("3 4"), [answer]).length)).toEqual([0, 1, 1, 0]);
  });

  test("a URL closes the gap after a question mark", () => expect(dataOf(row("-2 ."))).toBe("japanesesums/4/1/4/j.g"));

  test("a row of one cell has its own list", () => {
    expect(["1", "2"].map((sum) => codes(`pzprv3/japanesesums/2/1/2/. 3/${sum} 1/2 2/`))).toEqual([
      [],
      ["nmSumOrderRowNe"],
    ]);
  });
});

describe("Slovak Sums", () => {
  const board = (clue) => `pzprv3/slovak/3/3/1/${clue} . ./. . ./. . ./`;

  test("a sum counts beside an empty cell too", () => {
    expect(["1,1", "2,1"].map((clue) => codes(board(clue), ["#1.", "..1", "1.."]))).toEqual([[], ["xSumBesideEmpty"]]);
  });

  test("a circle is no number, but may become one", () => {
    expect(codes(board("2,2"), ["#1.", "?.1", "1.."])).toContain("nmCircleNe");
    expect(alarms(board("2,2"), ["#1.", "?..", "..."])).toEqual([]);
    expect(alarms(board("2,2"), ["#1.", "+..", "..."])).toContain("nmCircleNe");
  });

  test("dots without a sum, and a bare black cell, in a URL", () => {
    expect(["-2,1", "-", "7,2"].map((clue) => dataOf(board(clue)))).toEqual(
      ["1n", "0n", "-2an"].map((data) => `slovak/3/3/1/${data}`),
    );
  });
});

describe("Scrabble", () => {
  const words = (cols, rows, ...bank) => createBoard("scrabble", { cols, rows, bank });

  test("words read across and down, in either case", () => {
    expect(codes(words(3, 3, "CAT", "COW"), ["cat", "O##", "W.."])).toEqual([]);
    expect(codes(words(3, 1, "CAT"), ["TAC"])).toEqual(["bankInvalid", "bankLt"]);
    expect(codes(words(2, 2, "AT", "AT"), ["AT", "T."])).toEqual([]);
  });

  test("long words differ by any letter", () => {
    const answers = ["ABCDEFGHIJKL", "BBCDEFGHIJKL", "ABCDEFHHIJKL", "ABCDEFGHIJKM", "ABCDEFGHIJK."];
    const verdicts = answers.map((answer) => check(words(12, 1, answers[0]), { answer: [answer] }).complete);
    expect(verdicts).toEqual([true, false, false, false, false]);
  });

  test("a run that can grow is no conflict", () => {
    expect(["CA..", "CA+.", "CUT."].map((answer) => alarms(words(4, 1, "CAT"), [answer]))).toEqual([
      [],
      ["bankInvalid"],
      ["bankInvalid"],
    ]);
  });

  test.each([
    ["scrabble/3/1/i", "cut-off"],
    ["scrabble/3/1/i/2/CAT", "cut-off"],
    ["scrabble/3/1/i/1/Cat", "bad-token"],
    ["https://puzz.link/p?scrabble/3/1/i/1/CAT\nI", "extra-data"],
    ["pzprv3/scrabble/1/3/. . ./. . ./1/CA", "cut-off"],
  ])("refuses %j", (text, code) => expect(refusal(() => parse(text)).code).toBe(code));

  test("the words are shown, and ticked off once placed", () => {
    const board = parse("scrabble/3/2/l/3/CAT/CAT/DOG", { answer: ["CAT", "..."] });
    expect(withAids(board).bankTicks).toEqual([0]);
    expect(toSvg(board)).toContain(">DOG<");
    expect(toText(board)).toContain("words: CAT CAT DOG");
  });
});

describe("Mr. OK and Mr. NO", () => {
  test("a given O may become a face, and nothing else", () => {
    expect(codes("mrokmrno/3/1/323", ["OK☺"])).toEqual([]);
    expect(codes("mrokmrno/3/1/323", ["OKF"])).toEqual(["ceWrongFrown"]);
    expect(codes("mrokmrno/3/1/3b", ["NOF"])).toEqual(["xClueChanged"]);
    expect(choicesAt(parse("mrokmrno/3/1/323"), "entries", 2)).toEqual([5, 6]);
  });

  test("conflicts waits for that, unless the word needs the O", () => {
    expect(["323", "324", "132"].map((data) => alarms(`mrokmrno/3/1/${data}`))).toEqual([[], [], ["bkNoNum"]]);
  });
});

test("the sticks of lollipops are no ruled boxes", () => {
  for (const answer of ["O..\n|..\n.-O", "○..\n│..\n.─○", "1 0 0\n2 0 0\n0 3 1"])
    expect(codes("lollipops/3/3/i", answer)).toEqual([]);
});

test("the cells outside the cars of Tren may be dots, or have ids", () => {
  const puzzle = "tren/4/2/2m";
  for (const answer of [
    ["aa..", "...."],
    ["aa00", "0000"],
  ])
    expect(codes(puzzle, answer)).toEqual([]);
  expect(codes(puzzle, ["aaa.", "...."])).toEqual(["nmMoveNe"]);
  expect(codes(puzzle, ["aa..", "bb.."])).toEqual(["bdUnused"]);
  expect(alarms(puzzle, ["a...", "...."])).toEqual([]);
});

test("a circle with a 0 in Minarism asks for nothing, and outlasts a file", () => {
  expect(codes("minarism/2/1/0", ["12"])).toEqual([]);
  expect(dataOf(toFile(parse("minarism/2/1/0")))).toBe("minarism/2/1/0");
});

test("equal numbers of Kazunori pair up only within their room", () => {
  expect(codes("pzprv3/kazunori/1/6/. . . | ./. . . . . ./", ["122111"])).toEqual(["nmNotLink"]);
});
