import { expect, test } from "vitest";
import { check, createBoard, genres, parse } from "../src/index.js";
import { toSvg } from "../src/svg/index.js";
import { EXAMPLE, boardsOf, refusal } from "./support/fixtures.js";

test.each(genres.map(({ id }) => id))("%s: every value of every plane changes the picture", (id) => {
  const board = createBoard(id, { cols: 3, rows: 3 });
  for (const { on, min, max, values, name } of Object.values(board.planes)) {
    const place = on === "cells" ? 4 : 3;
    const start = values[place];
    const choices = min < 0 ? [-1, 1, 2] : [...Array(Math.min(max, name === "borders" ? 2 : max) + 1).keys()];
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
  const { puzzle } = boardsOf("mashu").lnBranch;
  const svg = toSvg(parse(puzzle), { failures: check(puzzle).failures });
  expect(svg).toMatch(/<g class="failed-cells"><path [^>]*\/><path d="M[^"]+" fill="none"/);
  expect(svg).toMatch(/<g class="failed-edges">.*?stroke-dasharray/);
  expect(toSvg(parse(puzzle))).not.toContain("failed");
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
