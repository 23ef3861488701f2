import { describe, expect, test } from "vitest";
import { loadPzpr, pzprPath } from "../bench/measure.js";
import { playInPzprjs } from "../bench/pzprjs-moves.js";
import { createRandom } from "../bench/random.js";
import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import * as p from "pencilcheck/vocabulary";
import { createChecker } from "pencilcheck/core";
import { EACH_GENRE, solvedBoards } from "./support/boards.js";
import { share } from "./support/budget.js";
import { boardsOf, codesOf, corpus, hasCorpus, ifWritable, refusal } from "./support/fixtures.js";
import { randomMoves } from "./support/random-moves.js";

const PLAYED = EACH_GENRE.filter(([, genre]) => genre.gestures);

/** Drops the moves that we refuse because pzprjs does with them what no file holds, or what depends on its picture. */
function played(puzzle, moves) {
  try {
    return parse(puzzle, { moves });
  } catch (error) {
    if (!/a candidate must be a number|the bank of pieces/.test(error.message)) throw error;
    moves.splice(error.move - 1, 1);
    return played(puzzle, moves);
  }
}

const NURIKABE = "nurikabe/3/2/2j2";
const SUDOKU = "sudoku/4/4/1u";

/** The lines of a file from the `from`th on, with "/" between them. */
const linesOf = (board, from) => toFile(board).trimEnd().split(/ ?\n/).slice(from).join("/");

test.each([
  ["a click shades", NURIKABE, ["mouse,left,3,1"], 4, "2 # ./. . 2"],
  ["a second one erases", NURIKABE, ["mouse,left,3,1", "mouse,left,3,1"], 4, "2 . ./. . 2"],
  ["so does a double click", NURIKABE, ["mouse,leftx2,3,1"], 4, "2 . ./. . 2"],
  ["a drag passes over clues", NURIKABE, ["mouse,left,1,1,5,1,5,3"], 4, "2 # #/. . 2"],
  ["the right button puts dots", NURIKABE, ["mouse,left,3,3;mouse,right,1,3,5,3"], 4, "2 . ./+ + 2"],
  ["a stroke beside the board does nothing", NURIKABE, ["mouse,left,7,1,7,99"], 4, "2 . ./. . 2"],
  ["spaces and a last semicolon do not matter", NURIKABE, [" mouse, left, 3, 1; "], 4, "2 # ./. . 2"],
  ["a drag shades every other cell", "hitori/3/1/111", ["mouse,left,1,1,5,1"], 5, "# . #"],
  ["a click shades a room", "paintarea/3/1/8i", ["mouse,left,1,1"], 7, "# # ."],
  ["a drag draws a line", "mashu/3/2/00", ["mouse,left,1,1,5,1,5,3"], 6, "1 1/0 0/0 0 1"],
  ["from a line it erases", "mashu/3/2/00", ["mouse,left,1,1,5,1", "mouse,left,5,1,3,1,3,3"], 6, "1 0/0 0/0 0 0"],
  ["a click crosses an edge out", "mashu/3/2/00", ["mouse,left,2,1", "mouse,right,1,2"], 6, "-1 0/0 0/-1 0 0"],
  ["no line enters shading", "yajilin/3/1/c", ["mouse,left,5,1", "mouse,left,1,1,5,1"], 5, ". . #/1 0"],
  ["fences follow the grid", "slither/2/1/h", ["mouse,left,0,2,0,0,4,0"], 6, "1 0 0/1 1/0 0"],
  ["so do walls", "shikaku/2/2/j", ["mouse,left,2,0,2,4", "mouse,left,1,1,1,3"], 6, "1/1/-1 0"],
  ["a triangle fills the corner", "shakashaka/3/3/o", ["mouse,left,3.5,3.5"], 7, ". . ./. 3 ./. . ."],
  ["a key writes at the cursor", SUDOKU, ["mouse,left,3,1;key,2", "cursor,5,1", "key,3,right,4"], 7, /^\. 2 3 4\//],
  ["more clicks count", SUDOKU, ["mouse,leftx3,3,1", "mouse,rightx2,5,1"], 7, /^\. 2 4 \.\//],
  ["a clue takes no number", SUDOKU, ["key,2"], 7, /^\. \. \. \.\//],
  ["a corner takes a candidate", SUDOKU, ["mouse,left,3.8,0.2;key,4"], 7, /^\. \.\[,4,,\] \./],
])("%s", (_, puzzle, moves, from, expected) => {
  const lines = linesOf(parse(puzzle, { moves }), from);
  if (expected instanceof RegExp) expect(lines).toMatch(expected);
  else expect(lines).toBe(expected);
});

test("moves go on from the board's own marks, or from an answer", () => {
  const half = parse(NURIKABE, { moves: ["mouse,left,3,1"] });
  for (const puzzle of [half, toFile(half)]) expect(check(puzzle, { moves: ["mouse,left,3,3"] }).complete).toBe(true);
  expect(check(half, { answer: ["...", ".#."], moves: ["mouse,left,3,1"] }).complete).toBe(true);
  expect(check(half, { moves: [] }).complete).toBe(false);
  expect(codesOf(conflicts(NURIKABE, { moves: ["mouse,right,3,1,3,3"] }))).toContain("bkNumGe2");
});

test("they leave the caller's board and later checks alone", () => {
  const board = parse(SUDOKU, { moves: ["mouse,left,3.8,0.2;key,4"] });
  const [before, file] = [structuredClone(board), toFile(board)];
  for (const puzzle of [board, file, file, file]) check(puzzle, { moves: ["mouse,left,3,1;key,2"] });
  expect(board).toEqual(before);
  expect(check(file, { moves: [] })).toEqual(check(board));
});

test.each([
  ["editmode", /editmode could change the clues/],
  ["mouse,left,1,1;setconfig,use,2", /setconfig could change/],
  ["newboard,3,3", /newboard could change/],
  ["playmode,shade", /"playmode" is not supported/],
  ["mouse,middle,1,1", /button must be left or right.*"middle"/],
  ["mouse,alt+left,1,1", /"alt\+left"/],
  ["mouse,leftx1000,1,1", /"leftx1000"/],
  ["mouse", /button/],
  ["mouse,left", /an x and a y/],
  ["mouse,left,1,1,3", /an x and a y/],
  ["mouse,left,1,", /"" is no coordinate/],
  ["mouse,left,bank,0", /"bank" is no coordinate/],
  ["mouse,left,1,1,1,99999999", /far off the board, which goes from 0,0 to 6,4/],
  ["cursor,1.5,1", /whole numbers/],
  ["key", /no key/],
  ["key,alt+c", /the key "alt\+c"/],
  ["\x1b[2J", /"\\u001b\[2J"/],
  ["", /must be text/],
  [7, /must be text/],
])("refuses %j", (move, cause) => {
  const error = refusal(() => check(NURIKABE, { moves: ["mouse,left,3,1", move] }));
  expect(error).toMatchObject({ code: "bad-answer", move: 2, message: expect.stringMatching(cause) });
  expect(error.message).toMatch(/^move 2 \(index 1\), /);
});

test("refuses what is no list, a press in the bank, and a genre without gestures", () => {
  for (const moves of [null, "mouse,left,1,1"])
    expect(refusal(() => check(NURIKABE, { moves })).message).toMatch(/array/);
  expect(refusal(() => check("statuepark/3/2", { moves: ["mouse,left,1,6"] })).message).toMatch(/bank/);
  expect(refusal(() => check("kaero/3/2", { moves: ["mouse,left,1,1"] })).message).toMatch(/0\).*kaero takes no moves/);
});

test("a genre of your own has the gestures of its layout, if they draw all of its answer", () => {
  const text = { names: { en: "", ja: "" }, description: { en: "", ja: "" } };
  const play = (...layout) =>
    createChecker([p.defineGenre({ id: "own", text, layout, rules: {} })]).parse("own/2/1", {
      moves: ["mouse,left,1,1,3,1"],
    });
  expect([...play(p.shading).planes.shading.values]).toEqual([1, 1]);
  expect(refusal(() => play(p.shading, p.borders)).message).toMatch(/own takes no moves/);
});

test.each(PLAYED)("%s: no move changes a clue", (id, genre) => {
  const random = createRandom(3);
  const cluesOf = ({ flags, planes }) => [flags, Object.values(planes).filter(({ role }) => role === "clue")];
  for (const board of [...solvedBoards(id), createBoard(genre, { cols: 1, rows: 1 })]) {
    const file = toFile(board);
    expect(cluesOf(played(file, randomMoves(board, random, 100)))).toEqual(cluesOf(parse(file)));
  }
});

test.skipIf(!hasCorpus)("the corpus", () => {
  for (const { id, puzzle, moves, file } of corpus("moves")) expect(toFile(parse(puzzle, { moves })), id).toBe(file);
});

/** Beside a board with lists of clues, pzprjs ticks off a clue of another line. */
const startsBeyond = (move, { cols, rows }) =>
  move
    .split(/[,;]/, 4)
    .slice(2)
    .some((at, i) => at >= 2 * [cols, rows][i]);

function changesClues(move, board) {
  const url = toUrl(board);
  const strokes = move.replaceAll(/x\d+/g, "").split(";");
  const fileAfter = (stroke) => playInPzprjs(new (loadPzpr().Puzzle)().open(url), [stroke]).getFileData();
  return strokes.some((stroke) => toUrl(parse(fileAfter(stroke))) !== url);
}

const pressesMinus = (move) => /key.*,-/.test(move);
const isOffCentre = (move) => /^mouse,\w+,(?!\d*[13579],\d*[13579]\b(?!\.))/.test(move);

/** The moves on which pzprjs goes astray, and we do not follow it. */
const ASTRAY = {
  nonogram: startsBeyond,
  coral: startsBeyond,
  cts: startsBeyond,
  // Its cursor stays in the corner that it had in the last cell.
  kakuro: (move) => move.startsWith("cursor"),
  // It crosses out an edge that is not dotted, and then saves it as a dotted one.
  mejilink: changesClues,
  // It writes a candidate of 0.
  soulmates: (move, { cols, rows }) => cols * rows === 1,
  tachibk: (move, { cols, rows }) => cols * rows < 4,
  // It writes a 2 where no number is allowed.
  snakepit: (move, { cols, rows }) => cols * rows === 1,
  // It keeps the mark of that key under a letter that is dragged over it, and a click then erases the letter.
  pentominous: pressesMinus,
  tetrominous: pressesMinus,
  // It writes a 1 where no number is allowed, and counts marks among the candidates in a corner.
  doppelblock: (move, { cols }) => cols < 3 || isOffCentre(move),
  japanesesums: isOffCentre,
};

describe.skipIf(!pzprPath)("pzprjs", () => {
  /** Undefined where it goes wrong: it throws on a key in a hole or a click beside deep clues, and puts marks among candidates. */
  function inPzprjs(puzzle, moves) {
    try {
      const file = playInPzprjs(new (loadPzpr().Puzzle)().open(puzzle), moves).getFileData();
      return /\[[\d,]*-/.test(file) ? undefined : file;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }

  test.each(PLAYED)("%s: plays random moves as we do", (id) => {
    const random = createRandom(14);
    const others = hasCorpus ? corpus(`boards/${id}`).filter(({ origin }) => origin !== "near-miss") : [];
    const files = [...boardsOf(id).solved, ...others.map(({ puzzle }) => puzzle)].map((text) => toFile(parse(text)));
    const urls = files.flatMap((file) => ifWritable(() => toUrl(parse(file))) ?? []);
    // From a file of Snake, it takes every cell for a clue and puts no dots.
    const puzzles = id === "snake" ? urls : [...files, ...urls];
    const rounds = share(3000, 20);
    let compared = 0;
    for (let round = 0; round < rounds; round++) {
      const puzzle = puzzles[random(puzzles.length)];
      const board = parse(puzzle);
      const moves = randomMoves(board, random, 25).filter((move) => !ASTRAY[id]?.(move, board));
      const [ours, theirs] = [toFile(played(puzzle, moves)), inPzprjs(puzzle, moves)];
      if (ours === theirs) compared++;
      if (ours === theirs || !theirs || toFile(played(puzzle, [])) !== inPzprjs(puzzle, [])) continue;
      const differs = (some) => ![undefined, toFile(played(puzzle, some))].includes(inPzprjs(puzzle, some));
      const fewest = moves.reduce((kept, move) => {
        const others = kept.toSpliced(kept.indexOf(move), 1);
        return differs(others) ? others : kept;
      }, moves);
      expect(toFile(played(puzzle, fewest)), `${puzzle} ${JSON.stringify(fewest)}`).toBe(inPzprjs(puzzle, fewest));
    }
    expect(compared).toBeGreaterThan(rounds / 4);
  });
});
