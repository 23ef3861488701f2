import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { loadPzpr, pzprPath } from "../bench/measure.js";
import { comparable, defeatsPzprjs } from "../bench/pzprjs-faults.js";
import { createRandom } from "../bench/random.js";
import { markFailures } from "../examples/mark-pzprjs.js";
import { check, parse, toFile, toUrl } from "pencilcheck";
import { genreList } from "pencilcheck/lazy";
import { EACH_GENRE, variedBoards } from "./support/boards.js";
import { share } from "./support/budget.js";
import { EXAMPLE, boardsOf, codesOf, ifWritable } from "./support/fixtures.js";

describe("the pzpr package", () => {
  const pzpr = createRequire(import.meta.url)("pzpr");
  const marked = (pieces) => Array.from(pieces).filter(({ error }) => error === 1);

  test("shows our failures on its cells and borders", () => {
    const puzzle = new pzpr.Puzzle().open("pzprv3/mashu/2/3/. . ./. . ./1 1/0 0/0 1 0/");
    markFailures(puzzle, check(puzzle.getFileData()).failures);
    expect(marked(puzzle.board.cell).map(({ id }) => id)).toEqual([1]);
    expect(marked(puzzle.board.border).map(({ bx, by }) => [bx, by])).toEqual([
      [2, 1],
      [4, 1],
      [3, 2],
    ]);
    markFailures(puzzle, []);
    expect(marked(puzzle.board.border)).toEqual([]);
  });

  test("opens our file with its metadata", () => {
    const metadata = { author: "a/b", comment: ":-} {{" };
    const puzzle = new pzpr.Puzzle().open(toFile({ ...parse(boardsOf("nurikabe").byCode.complete.puzzle), metadata }));
    expect(puzzle.metadata).toMatchObject(metadata);
  });
});

if (!pzprPath) console.warn("The comparison with pzprjs is skipped: PZPR_DIR is not set.");

describe.skipIf(!pzprPath)("pzprjs", () => {
  const open = (text) => new (loadPzpr().Puzzle)().open(text);

  /** It throws on the URL of some tiny boards whose corners it cuts off. Ours must then be its own to the letter. */
  function reopened(url) {
    try {
      return open(url).getURL();
    } catch {
      return url;
    }
  }

  test.each(EACH_GENRE)("%s: opens our files and URLs, and gives our codes", (id, genre) => {
    const boards = variedBoards(genre, createRandom(21), share(4000, 30));
    const files = boards.map((board) => ifWritable(() => toFile(board)));
    for (const file of files.filter(Boolean)) {
      const codes = codesOf(check(file, { all: true }).failures);
      if (defeatsPzprjs(parse(file), codes)) continue;
      const puzzle = open(file);
      puzzle.setConfig("multierr", true);
      expect(comparable(id, codes), file).toEqual(comparable(id, Array.from(puzzle.check(true))));
      const url = ifWritable(() => toUrl(parse(file)));
      if (!url) continue;
      // It cannot write a URL of a board that has both lines and a drawing that is not in use.
      const expected = (id === "curvedata" ? url : puzzle.getURL()).split("?")[1];
      // It drops the flags of a URL without data, as that of a Voxas of one cell. Ours must then be its own to the letter.
      if (id === "voxas" && url.endsWith("/1/1//")) expect(url.split("?")[1]).toBe(expected);
      else expect(reopened(url).split("?")[1], file).toBe(expected);
    }
  });

  test("has the genres that we have, under the same names", () => {
    // The two that end so are dialogs of its editor.
    const theirs = Object.values(loadPzpr().variety.info).filter(({ pid }) => !pid.endsWith("-aux"));
    const namesOf = (id, others) => [id, [...new Set(others)].filter((name) => name && name !== id).sort()];
    expect(Object.fromEntries(genreList.map(({ id, aliases }) => namesOf(id, aliases)))).toEqual(
      Object.fromEntries(theirs.map(({ pid, alias }) => namesOf(pid, Object.values(alias)))),
    );
  });

  test("reads our variant mark", () => {
    expect(open(toFile({ ...parse(EXAMPLE), variant: "liar" })).getURL()).toContain("/v:liar/");
  });
});
