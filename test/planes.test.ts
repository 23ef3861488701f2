// Planes on corners, outside the grid and for the whole board: making, editing, answering, locating and showing them.
import * as pencilcheck from "pencilcheck";
import { createChecker } from "pencilcheck/core";
import { toSvg } from "pencilcheck/svg";
import * as p from "pencilcheck/vocabulary";
import { describe, expect, test } from "vitest";
import { range } from "../bench/random.js";
import { textOf } from "../src/text/board.js";
import { codesOf, refusal } from "./support/fixtures.js";

const { answerOf, check, conflicts, createBoard, parse, toFile, toUrl } = pencilcheck;
const { getBoardValue, getCorner, getEdge, getOutside, setBoardValue, setCorner, setEdge, setOutside } = pencilcheck;
const { spotOfCorner, spotOfEdge, spotOfOutside } = pencilcheck;

const NONOGRAM = "pzprv3/nonogram/2/3/. . 2 . 1/1 1 . . ./. 1 . . ./";
const HASHI = "hashi/3/3/3g2i1h";
const ICEBARN = "icebarn/3/1/022/0/2";

describe("createBoard", () => {
  test("takes clues outside by their sides, in reading order", () => {
    const planes = { outside: { up: [[2], [], 1], left: [[1, 1], [1]] } };
    expect(createBoard("nonogram", { cols: 3, rows: 2, planes })).toEqual(parse(NONOGRAM));
  });

  test("takes corners as rows, and one number for the board", () => {
    const numbers = [
      [1, -1],
      [-1, 1],
    ];
    expect(toFile(createBoard("gokigen", { cols: 1, rows: 1, planes: { numbers } }))).toBe(
      "pzprv3\ngokigen\n1\n1\n1 . \n. 1 \n. \n",
    );
    expect(toUrl(createBoard("starbattle", { cols: 2, rows: 2, planes: { starCount: 3 } }))).toMatch(/2\/2\/3\/00$/);
  });

  test("keeps all that a board has when given one", () => {
    const board = { ...parse("pzprv3/kouchoku/1/1/- ./. -/1/0 0 2 2/"), variant: "own", metadata: { author: "a" } };
    expect(createBoard("kouchoku", { ...board, planes: { letters: board.planes.letters.values } })).toEqual(board);
  });

  test.each([
    ["nurikabe", { colums: 2 }, /unknown field "colums"/],
    ["nurikabe", { numbers: [1, -1] }, /unknown field "numbers".*under planes/],
    ["nurikabe", { segments: [] }, /unknown field "segments"/],
    ["nurikabe", { genre: "mashu" }, /unknown field "genre"/],
    ["nonogram", { planes: { outside: { down: [1, 1] } } }, /no side "down"/],
    ["nonogram", { planes: { outside: { up: [1] } } }, /must list 2 lines/],
    ["nonogram", { planes: { outside: { left: [[1, 1]] } } }, /^left of row 1: at most 1 fit/],
    ["skyscrapers", { planes: { outside: { down: [1, -2] } } }, /^below column 2: outside go from -1/],
    ["starbattle", { planes: { starCount: 0 } }, /^starCount go from 1/],
    ["tentaisho", { planes: { cornerDots: [0, 1, 0, 0, 0, 0] } }, /corner of row 1, column 2: .* frame/],
    ["kouchoku", { segments: [[0, 6]] }, /^segment 1: /],
    ["curvedata", { drawings: ["2:01"] }, /drawings must be/],
    ["curvedata", { planes: { figures: [0, -1] } }, /only 0 drawings/],
  ])("refuses in %s: %j", (id, spec, cause) => {
    expect(refusal(() => createBoard(id, { cols: 2, rows: 1, ...spec }))).toMatchObject({
      code: "bad-board",
      message: expect.stringMatching(cause),
    });
  });
});

describe("getters and setters", () => {
  test("reach corners, the outside, the frame and the board", () => {
    const [slant, towers, stars, ice] = ["gokigen/2/1", "skyscrapers/2/1", "starbattle/2/1", ICEBARN].map((url) =>
      parse(url),
    );
    setCorner(slant, "numbers", 1, 2, 1);
    setOutside(towers, "outside", "right", 0, 2);
    setBoardValue(stars, "starCount", 2);
    setEdge(ice, "lines", 0, 0, "up", 1);
    expect([slant, towers, stars].map((board) => toUrl(board).split("?")[1])).toEqual([
      "gokigen/2/1/kb",
      "skyscrapers/2/1/k2",
      "starbattle/2/1/2/0",
    ]);
    expect([
      getCorner(slant, "numbers", 1, 2),
      getBoardValue(stars, "starCount"),
      getEdge(ice, "lines", 0, 0, "up"),
    ]).toEqual([1, 2, 1]);
    expect([0, 1].map((depth) => getOutside(parse(NONOGRAM), "outside", "left", 1, depth))).toEqual([1, -1]);
  });

  test.each([
    [() => setCorner(parse("gokigen/2/1"), "numbers", 2, 0, 1), /row must be .* 0 to 1/],
    [() => setCorner(parse("tentaisho/2/2"), "cornerDots", 0, 1, 1), /frame/],
    [() => setOutside(parse(NONOGRAM), "outside", "down", 0, 1), /side must be up or left/],
    [() => setOutside(parse(NONOGRAM), "outside", "up", 0, 1, 1), /depth must be/],
    [() => setBoardValue(parse("starbattle/2/1"), "starCount", -1), /from 1 to/],
    [() => getOutside(parse("mashu/2/1"), "outside", "up", 0), /no plane "outside" outside the grid/],
    [() => spotOfEdge({ cols: 1, rows: 1 }, 4), /from 0 to 3/],
  ])("refuse what is not there: %#", (action, cause) => expect(action).toThrow(cause));

  test("indices turn into what the getters take", () => {
    const board = parse("skyscrapers/3/2");
    expect([0, 7, 9, 16].map((edge) => spotOfEdge(board, edge))).toEqual([
      { row: 0, col: 0, side: "up" },
      { row: 1, col: 1, side: "down" },
      { row: 0, col: 0, side: "left" },
      { row: 1, col: 2, side: "right" },
    ]);
    expect(spotOfCorner(board, 11)).toEqual({ row: 2, col: 3 });
    for (const other of [board, parse("nonogram/5/4")]) {
      const { values } = other.planes.outside;
      values.set(range(values.length));
      const found = range(values.length).map((place) => spotOfOutside(other, place));
      expect(found.map(({ side, line, depth }) => getOutside(other, "outside", side, line, depth))).toEqual([
        ...values,
      ]);
    }
  });
});

describe("failures", () => {
  test("name corners and the outside only where there are any", () => {
    expect(check(NONOGRAM, { answer: ["###", "#.."] }).failures).toStrictEqual([
      { code: "exNoMatch", cells: [0, 1, 2, 4], edges: [], outside: [3, 4] },
    ]);
    const [{ offences }] = check("pzprv3/gokigen/1/1/1 ./. ./2/", { explain: true }).failures;
    expect(offences).toStrictEqual([{ cells: [], edges: [], corners: [0], expected: 1, actual: 0 }]);
    const [unplaced] = check("pzprv3/gokigen/1/1/1 ./. ./2/", { explain: true, locate: false }).failures;
    expect(JSON.stringify(unplaced)).not.toContain("corners");
  });

  test.each([
    ["a run that is too long", NONOGRAM, ["##.", "..."], ["exNoMatch"]],
    ["a start that fits", NONOGRAM, ["#..", "..."], []],
    ["a sum that is out of reach", "pzprv3/kakuro/1/2/0 -1 -1/17 . ./", ["7."], ["nmSumRowNe"]],
    ["too many buildings in sight", "pzprv3/skyscrapers/1/3/. . . . ./1 . . . ./. . . . ./", ["12."], ["nmSightNe"]],
    ["ships that touch", "battleship/3/3/lo//c", ["#..", ".#.", "..."], ["shDiag"]],
    ["an island with too many bridges", HASHI, ["...", "H..", "..."], ["nmLineGt"]],
    [
      "a turn on ice that may become a crossing",
      "icebarn/3/3/10cc/0/2",
      { horizontal: ["....", ".1..", "...."], vertical: ["...", ".1.", "...", "..."] },
      [],
    ],
  ])("conflicts: %s", (_, puzzle, answer, codes) => expect(codesOf(conflicts(puzzle, { answer }))).toEqual(codes));
});

test.each([
  ["a repeat under a question mark", "skyscrapers/3/3/r.n", ["223", "231", "312"], "xHiddenRepeat"],
  ["a building under a question mark", "skyscrapers/3/3/l2k.n", ["123", "231", "312"], "xHiddenSight"],
  ["the same, left to follow from its row", "skyscrapers/3/3/l2k.n", [".23", "231", "312"], "xHiddenSight"],
  ["a question mark that changes nothing", "skyscrapers/3/3/l1kg.m", ["3.1", "132", "213"], null],
  ["a circle mirrored by another room's", "heyabon/2/2/88g1g0", [".L", ".."], "xMirroredAbroad"],
])("what pzprjs calls complete: %s", (_, puzzle, answer, code) =>
  expect(check(puzzle, { answer }).failcode).toBe(code),
);

describe("a genre of one's own", () => {
  const text = { names: { en: "Own" }, description: { en: "Own." } };
  const genreOf = (layout) => p.defineGenre({ id: "own", text, layout, rules: {} });

  test("is refused at once if its layers do not go together", () => {
    expect(() => p.framed(p.outsideNumbers(), p.entries())).toThrow(/file is a code/);
    expect(() => genreOf([p.cornerNumbers, p.numbers])).toThrow(/two unlike planes named "numbers"/);
  });

  test("keeps a gap among clues outside in a URL", () => {
    const checker = createChecker([genreOf([p.outsideNumbers({ depth: 2 })])]);
    const board = checker.parse("own/1/1");
    setOutside(board, "outside", "up", 0, 5, 1);
    expect(checker.parse(checker.toUrl(board))).toEqual(board);
  });
});

describe("answers", () => {
  test.each([
    [HASHI, ["3=2", "|..", "1.."]],
    [HASHI, ["rrd llrr ll", "ud . .", "u . ."]],
    [HASHI, { horizontal: ["22", "00", "00"], vertical: ["100", "100"] }],
    ["gokigen/2/1/1k", ["\\/"]],
    [ICEBARN, ["rru"]],
    [ICEBARN, ["└─┘"]],
    [ICEBARN, { horizontal: ["0110"], vertical: ["101", "000"] }],
    ["pzprv3/kakuro/1/3/0 -1 -1 -1/-1 3,-1 . ./", ["#12"]],
    ["kouchoku/1/1/...0", "0 0 0 1\n0 1 1 0\n1 0 0 0"],
    ["tawa/2/2/0/a2a", ["#.", "#"]],
  ])("%s: %j is correct", (puzzle, answer) => expect(check(puzzle, { answer }).failcode).toBe(null));

  test.each([
    [HASHI, ["rr l .", "...", "..."], /row 1, column 2: the line going left is both single and double/],
    [HASHI, ["4=2", "...", "..."], /row 1, column 1: unknown symbol "4"/],
    ["battleship/3/1/j34g/1/21o", ["+++"], /row 1, column 1: a clue's cell is shaded/],
    ["mashu/2/1", { horizontal: ["2"], vertical: [] }, /unknown symbol "2"/],
    ["kouchoku/1/1", [[0, 0, 2, 0]], /row 1, column 1: a segment must join/],
    ["kouchoku/1/1", [[0, 0, 1]], /3 symbols, expected 4/],
    ["tawa/2/2/0/c", ["#", "#"], /row 1, column 2: the row has 1 symbols/],
  ])("%s: %j is refused", (puzzle, answer, cause) =>
    expect(refusal(() => check(puzzle, { answer })).message).toMatch(cause),
  );

  test("parse puts one on the board, and answerOf gives it back", () => {
    expect(answerOf(parse(HASHI, { answer: ["3=2", "|..", "1.."] }))).toEqual({
      horizontal: ["22", "..", ".."],
      vertical: ["1..", "1.."],
    });
    expect(answerOf(parse("sudoku/2/2/1i", { answer: ["12", "2."] }))).toEqual({
      numbers: [
        [".", 2],
        [2, "."],
      ],
    });
  });

  test("leave the caller's board as it is", () => {
    const board = parse("pzprv3/kouchoku/1/1/- ./. -/1/0 0 2 2/");
    check(board, { answer: [] });
    expect(board.segments).toEqual([[0, 3]]);
  });
});

describe("formats", () => {
  test.each([
    ["gokigen/d/1/1/1..1", "pzprv3/gokigen/1/1/1 ./. 1/"],
    ["slalom/p/3/1/4311/0", "pzprv3.3/slalom/1/3/o - 0,1/"],
    ["slalom/3/1/4311/0", "pzprv3.3/slalom/1/3/o - 0,1/"],
    ["pzprv3.1/slalom/1/3/o - 1/", "pzprv3.3/slalom/1/3/o - 0,1/"],
    ["pzprv3/slalom/1/3/o w1 #/", "pzprv3.3/slalom/1/3/o - 0,1/"],
  ])("the older layout %s", (older, current) => expect(parse(older)).toEqual(parse(current)));

  test("candidates that a given number hides are left out of a framed grid, as pzprjs would misread them", () => {
    const candidates = { 0: [1, -1, -1, -1], 1: [2, -1, -1, -1] };
    const board = createBoard("skyscrapers", { cols: 2, rows: 1, planes: { numbers: [2, -1] }, candidates });
    expect(toFile(board)).toContain(". q2 .[2,,,] . ");
  });

  test("a board of offset rows is as wide as its longest", () => {
    const board = parse("tawa/1/2/3/b1");
    expect([board.cols, [...board.planes.numbers.values]]).toEqual([2, [-1, -1, -1, 1]]);
  });

  test.each([
    ["pzprv3/nonogram/1/1/. 1/# ./", "bad-token", /^line 6: bad clue "#"/],
    ["pzprv3/nonogram/1/1/1 1/1 ./", "bad-token", /^line 5: bad clue "1"/],
    ["pzprv3/nonogram/1/1/. 1/1/", "bad-row", /line 6 has 1 token, expected 2/],
    ["pzprv3/tentaisho/2/2/.../../.../", "bad-row", /^line 6: expected 3 characters/],
    ["pzprv3/tentaisho/2/2/.../.X./.../", "bad-token", /^line 6: .*character 2/],
    ["pzprv3/kouchoku/1/1/. ./. ./2/0 0 2 2/", "cut-off", /before the last segment/],
    ["pzprv3/kouchoku/1/1/. ./. ./1/0 0 1 2/", "bad-token", /^line 8: a segment must join/],
    ["pzprv3/kouchoku/1/1/. ./. ./4097/", "too-large", /at most 4096 segments/],
    ["pzprv3/curvedata/1/1/1/0/101/100/", "too-large", /10000 points/],
    ["pzprv3.3/mashu/1/1/./", "unknown-version", /3.3 of mashu/],
    ["curvedata/2/1/01/2/1/1", "cut-off", /before its last drawing/],
    ["icebarn/3/1/022/0", "cut-off", /before the way out/],
    ["icebarn/3/1/022/0/0", "bad-token", /one way in and another one out/],
    ["icebarn/3/4/000hh/-9/-7", "bad-token", /on the frame/],
    ["slalom/d/3/1/43101", "cut-off", /before the start/],
    ["starbattle/2/2/0/00", "bad-token", /from 1 to/],
  ])("%s is refused", (text, code, cause) => {
    expect(refusal(() => parse(text))).toMatchObject({ code, message: expect.stringMatching(cause) });
  });
});

describe("looks", () => {
  const boardWith = (spec, value) => {
    const plane = p.plane({ name: "own", max: 2, ...spec });
    const text = { names: { en: "Own" }, description: { en: "Own." } };
    const genre = p.defineGenre({ id: "own", text, layout: [{ file: p.decimal(plane) }], rules: {} });
    const board = createChecker([genre]).parse("own/2/2");
    board.planes.own.values[spec.on === "edges" ? 2 : 0] = value;
    return structuredClone(board);
  };

  test.each(["cells", "edges", "corners", "board"])("a plane of one's own on %s is drawn by its look", (on) => {
    const board = boardWith({ on, look: { glyphs: { 2: [{ shape: "text", text: "<&" }] } } }, 2);
    expect(toSvg(board)).toContain(">&#60;&#38;</text>");
    expect(textOf(board)).toContain("<&");
  });

  test.each([
    [{ holds: "walls" }, /holds "walls" on "cells"/],
    [{ look: { glyphs: { 1: [] } } }, /no glyph for 2/],
    [{ look: { glyphs: { 2: [{ shape: "blob" }] } } }, /no shape "blob"/],
  ])("%j cannot be drawn", (spec, cause) => {
    for (const draw of [toSvg, textOf]) expect(refusal(() => draw(boardWith(spec, 2))).message).toMatch(cause);
  });
});

test("a chain's clue is a number, also where only a corner joins it to a question mark", () => {
  const text = { names: { en: "Own" }, description: { en: "Own." }, messages: { own: ["Own."] } };
  const rules = { own: p.every(p.chainsOf(p.clues), p.size, p.clue) };
  const checker = createChecker([p.defineGenre({ id: "own", text, layout: [p.numbers], rules })]);
  expect(["own/2/2/.h2", "own/2/2/.h3"].map((url) => checker.check(url).failcode)).toEqual([null, "own"]);
});
