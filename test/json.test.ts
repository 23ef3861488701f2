import { check, createBoard, fromJson, parse, setCell, toFile, toJson } from "pencilcheck";
import { genreOf } from "pencilcheck/lazy";
import { expect, test } from "vitest";
import { createRandom } from "../bench/random.js";
import { EACH_GENRE, variedBoards } from "./support/boards.js";
import { readText, refusal } from "./support/fixtures.js";

const NURIKABE = "nurikabe/3/2/2j2";

test.each(EACH_GENRE)("%s: any board comes back as it was", (_, genre) => {
  for (const board of variedBoards(genre, createRandom(5), 12)) expect(fromJson(toJson(board))).toEqual(board);
});

test("it holds what no file can, and adds nothing", () => {
  const board = {
    ...parse(NURIKABE),
    variant: "a/b\n",
    metadata: { source: "https://puzz.link/p?sudoku/1/1/1 \u001b\ud800" },
  };
  setCell(board, "shading", 0, 0, 1);
  expect(refusal(() => toFile(board)).code).toBe("cannot-write");
  const json = toJson(board);
  expect(json).toMatch(/^[ -~]+$/);
  for (const text of [
    json,
    `\`\`\`json\n${json}\n\`\`\``,
    `\ufeff${JSON.stringify(JSON.parse(json), null, 2).replaceAll("\n", "\r\n")}\r\n`,
  ])
    expect([fromJson(text), parse(text), genreOf(text), check(text)]).toEqual([board, board, "nurikabe", check(board)]);

  const withoutBoxes = createBoard("sudoku", { cols: 4, rows: 4 });
  withoutBoxes.planes.walls.values.fill(0);
  expect(fromJson(toJson(withoutBoxes))).toEqual(withoutBoxes);
});

// Each line is a text of version 1 beside the file of the same board. They stay as they are.
test.each(
  readText("test/stored/json-1.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
)("a stored $genre opens", ({ json, file }) => {
  expect(fromJson(json)).toEqual(parse(file));
});

const GOOD = {
  version: 1,
  genre: "nurikabe",
  cols: 2,
  rows: 1,
  flags: [],
  planes: { numbers: [1, -1], shading: [0, 1] },
};
const withShading = (shading) => ({ planes: { ...GOOD.planes, shading } });

test("the documented example opens", () => {
  expect(fromJson(JSON.stringify(GOOD))).toEqual(parse("pzprv3/nurikabe/1/2/1 #/"));
});

test.each([
  [{ version: 2 }, "unknown-version", /version 2/],
  [{ version: "1" }, "unknown-version", /"1"/],
  [{ version: undefined }, "not-a-puzzle", /"version"/],
  [{ genre: "nurikab" }, "unknown-genre", /nearest is "nurikabe"/],
  [{ genre: null }, "bad-board", /genre/],
  [{ cols: "2" }, "bad-size", /column/],
  [{ cols: 4096, rows: 4096 }, "bad-board", /16777216 numbers/],
  [{ flags: ["z"] }, "unknown-flag", /"z"/],
  [{ flags: undefined }, "bad-board", /flags/],
  [{ planes: [] }, "bad-board", /planes/],
  [{ planes: { shading: [0, 1] } }, "bad-board", /"numbers"/],
  [{ planes: { ...GOOD.planes, lines: [] } }, "bad-board", /no plane "lines"/],
  [withShading([0]), "bad-board", /2 numbers/],
  [withShading([0, 257]), "bad-board", /row 1, column 2: .*257/],
  [withShading([null, 1]), "bad-board", /row 1, column 1: .*null/],
  [withShading([0.5, 1]), "bad-board", /0\.5/],
  [{ answer: ["##"] }, "bad-board", /no field "answer"/],
  [{ bank: ["1:1"] }, "bad-board", /no field "bank"/],
  [{ bankTicks: [0] }, "bad-board", /bankTicks/],
  [{ variant: 1 }, "bad-board", /variant/],
  [{ metadata: { author: 1 } }, "bad-board", /metadata/],
  [{ candidates: { 2: [1, 2, 3, 4] } }, "bad-board", /no cell with "2"/],
  [{ candidates: { 1: [1] } }, "bad-board", /column 2: candidates/],
])("%j is refused", (change, code, cause) => {
  expect(refusal(() => fromJson(JSON.stringify({ ...GOOD, ...change })))).toMatchObject({
    code,
    message: expect.stringMatching(cause),
  });
});

test("so is every text that is cut off, and a board that has more than the format", () => {
  const json = toJson({ ...parse(NURIKABE), metadata: { source: "https://puzz.link/p?sudoku/1/1/1" } });
  for (let length = 1; length < json.length; length++) {
    expect(refusal(() => fromJson(json.slice(0, length))).code).toBe("cut-off");
    refusal(() => check(json.slice(0, length)));
  }
  expect(refusal(() => toJson({ ...parse(NURIKABE), title: "mine" }))).toMatchObject({
    code: "cannot-write",
    message: expect.stringContaining("title"),
  });
});
