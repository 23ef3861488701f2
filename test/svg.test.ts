import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { check, createBoard, genres, parse } from "pencilcheck";
import { toSvg } from "pencilcheck/svg";
import { EXAMPLE, ROOT, boardsOf, refusal } from "./support/fixtures.js";

test.each(genres.map(({ id }) => id))("%s: every value of every plane changes the picture", (id) => {
  const board = createBoard(id, { cols: 3, rows: 3 });
  if (board.drawings) board.drawings = ["2:10", "1:20", "2:3210"];
  for (const { on, min, max, values, name } of Object.values(board.planes)) {
    const place = { cells: 4, edges: 3, corners: 5, outside: 0, board: 0 }[on];
    const start = values[place];
    const choices =
      on === "board" ? [1, 2] : min < 0 ? [-1, 1, 2] : [...Array(name === "borders" ? 3 : max + 1).keys()];
    const pictures = choices.map((value) => {
      values[place] = value;
      return toSvg(board);
    });
    values[place] = start;
    expect(new Set(pictures).size, name).toBe(choices.length);
    expect(pictures.join()).not.toMatch(/NaN|undefined/);
  }
});

test("cells are hatched and edges dashed, so neither relies on colour", () => {
  const { puzzle } = boardsOf("mashu").byCode.lnBranch;
  const svg = toSvg(parse(puzzle), { failures: check(puzzle).failures });
  expect(svg).toMatch(/<g class="failed-cells"><path [^>]*\/><path d="M[^"]+" fill="none"/);
  const [, line, dashes] = /<g class="failed-edges"><path d="(.*?)".*?<path d="(.*?)"/.exec(svg);
  expect([line, dashes].map((path) => path.match(/M/g).length)).toEqual([5, 20]);
  expect(toSvg(parse(puzzle))).not.toContain("failed");
});

test.each(genres.map(({ id }) => id))("%s: its pictures need nothing that converters to PNG get wrong", (id) => {
  const { puzzle } = Object.values(boardsOf(id).byCode).at(0);
  const svg = toSvg(parse(boardsOf(id).solved[0]), { failures: check(puzzle, { all: true }).failures });
  expect(svg).toMatch(/^<svg [^>]*stroke="none"/);
  expect(svg).not.toMatch(/paint-order|opacity|dasharray|<text[^>]*stroke/);
});

test("text stays text", () => {
  const board = parse("dominion/1/1/1");
  Object.assign(board.planes.letters, { labels: "0<" });
  const svg =
    toSvg({ ...board, genre: "</title><script>", candidates: { 0: ["<b>"] } }) + toSvg(board, { title: '"\0<img>&' });
  expect(svg).not.toMatch(/<(script|img|b)|\0|><</);
  expect(svg).toContain("&#60;img&#62;&#38;");
});

test("what is no board is refused", () => {
  expect(refusal(() => toSvg(EXAMPLE)).message).toMatch(/parse/);
  expect(refusal(() => toSvg({ ...parse(EXAMPLE), cols: 7 })).code).toBe("bad-board");
  expect(refusal(() => toSvg(parse("nurikabe/2000/2000"))).code).toBe("too-large");
});

test("null options are none", () => {
  const board = parse(EXAMPLE);
  expect([toSvg(board, null), toSvg(board, { failures: null })]).toEqual([toSvg(board), toSvg(board)]);
});

describe("under a cap on memory and time", () => {
  /** "drawn", or the code of the refusal. `setUp` may change `board` and `options`. */
  function outcomeOf(genre, side, setUp, heapMiB) {
    const script = `
      import { createBoard } from "pencilcheck";
      import { toSvg } from "pencilcheck/svg";
      const board = createBoard("${genre}", { cols: ${side}, rows: ${side} });
      const [clues] = Object.values(board.planes);
      const options = {};
      const count = (length) => Array.from({ length }, (_, i) => i);
      ${setUp};
      try { console.log(toSvg(board, options).length > 0 && "drawn") } catch (error) { console.log(error.code) }`;
    const args = [`--max-old-space-size=${heapMiB}`, "--input-type=module", "-e", script];
    return spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8", timeout: 30_000 }).stdout.trim();
  }

  test.each([
    ["clues", "tapa", 1000, "clues.values.fill(1111); board.planes.more = clues"],
    ["pieces", "statuepark", 5, 'board.bank = Array(10_000).fill("35:" + "1".repeat(35 * 35))'],
    ["candidates", "sudoku", 1000, "clues.values.fill(11); board.candidates = { ...Array(1e6).fill([1, 2, 3, 4]) }"],
    ["failures", "tapa", 1000, "clues.values.fill(11); options.failures = [{ cells: count(1e6), edges: count(2e6) }]"],
    [
      "planes of edges",
      "mashu",
      1000,
      "for (const i of count(20)) board.planes[i] = board.planes.lines; board.planes.lines.values.fill(2)",
    ],
    ["text in the title", "tapa", 5, 'options.title = "<".repeat(12e7)'],
  ])("too much is refused: %s", (_, ...board) => expect(outcomeOf(...board, 256)).toBe("too-large"));

  test.each([
    ["a number in each of a million cells", "nurikabe", 1000, "clues.values.fill(7)"],
    [
      "a million corners and every fence",
      "slither",
      1000,
      "Object.values(board.planes).find(({ on }) => on === 'edges').values.fill(1)",
    ],
    [
      "a large bank of sparse pieces",
      "statuepark",
      5,
      'board.bank = Array(10_000).fill("35:1" + "0".repeat(1224)); board.bankTicks = Array(3e6).fill(-1)',
    ],
    [
      "the same failures many times",
      "nurikabe",
      300,
      "options.failures = Array(1000).fill({ cells: count(9e4), edges: [] })",
    ],
    ["a long list of labels", "dominion", 300, 'clues.values.fill(1); clues.labels = "字".repeat(1e6)'],
  ])("%s: drawn", (_, ...board) => expect(outcomeOf(...board, 384)).toBe("drawn"));
});
