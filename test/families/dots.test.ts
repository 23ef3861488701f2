import { expect, test } from "vitest";
import { check, conflicts, parse, toUrl } from "pencilcheck";

/** A board of one row, with a list of clues for that row alone. */
function oneRow(genre, clues, marks) {
  const depth = Math.ceil(marks.length / 2);
  const top = Array(depth + marks.length).fill(".");
  const row = [...Array(depth - clues.length).fill("."), ...clues, ...marks];
  return `pzprv3/${genre}/1/${marks.length}/${top.join(" ")}/${row.join(" ")}/`;
}

const misses = (failures) => failures.some(({ code }) => code === "exNoMatch");

test.each([
  ["coral", [1, 2], "##.#...", true],
  ["coral", [1, 1, 2], "##.#.##", false],
  ["cts", [1, 2], "##.#...", false],
  ["cts", [-2, 1], "###.#..", true],
  ["cts", [-2, -2], "###....", false],
  ["cts", [0, 1, 2, 0], "#.#.##.", true],
  ["cts", [0, 1], "#.#.##.", false],
  ["cts", [0], ".......", true],
])("%s: whether %j fits %s is %s", (genre, clues, marks, fits) => {
  expect(misses(check(oneRow(genre, clues, marks), { all: true }).failures)).toBe(!fits);
});

test.each([
  ["coral", [1, 2], "+###..."],
  ["coral", [1, 2], "#+..+#+"],
  ["cts", [0, 2], ".....+#"],
  ["cts", [-2, 1, 0], "#+##..."],
])("%s: %j cannot come to fit %s", (genre, clues, marks) => {
  expect(misses(conflicts(oneRow(genre, clues, marks)))).toBe(true);
});

test("cts: refuses to retry a very long list after an asterisk", () => {
  const puzzle = oneRow("cts", [0, ...Array(300).fill(1), 2], "#.".repeat(400));
  expect(() => check(puzzle)).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("batten: a URL spells 36 corners without a symbol as a dot", () => {
  const url = "https://puzz.link/p?batten/8/8/.1b3u";
  expect(parse(url).planes.checkerboards.values.indexOf(1)).toBe(6 * 9 + 3);
  expect(toUrl(parse(url))).toBe(url);
});
