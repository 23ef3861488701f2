import { expect, test } from "vitest";
import { check, conflicts, parse } from "pencilcheck";
import { codesOf } from "./support/fixtures.js";

const strip = (clues) => `pzprv3/kuroclone/1/7/1/0 0 0 0 0 0 0/${clues}/`;
const OPEN = strip(". . . . . . .");

test.each([
  ["nothing on a blank board", OPEN, ".......", []],
  ["shading across a wall", "pzprv3/kuroclone/1/6/2/0 0 0 1 1 1/. . . . . ./", "..##..", [["cbShade", [2, 3]]]],
  ["an arrow at an unshaded mark", strip("4,1 . . . . . ."), ".+.....", [["anNoShade", [0]]]],
  ["an arrow at another clue", strip("4,- 4,- . . . . ."), ".......", [["anNoShade", [0]]]],
  ["an arrow off the board", strip("3,1 . . . . . ."), ".......", [["anNoShade", [0]]]],
  ["a unit that is too large", strip("4,1 . . . . . ."), ".##....", [["anUnitNe", [0, 1, 2]]]],
  ["a closed unit that is too small", strip("4,2 . . . . . ."), ".#+....", [["anUnitNe", [0, 1]]]],
  ["nothing for a unit that can still grow", strip("4,2 . . . . . ."), ".#.....", []],
  ["three units that cannot join", OPEN, "#+#+#..", [["bkUnitNe2", [0, 1, 2, 3, 4, 5, 6]]]],
  ["nothing for three that can", OPEN, "#.#+#..", []],
  ["no room for a second unit", OPEN, ".#.++++", [["bkUnitNe2", [0, 1, 2, 3, 4, 5, 6]]]],
  ["two open cells side by side", OPEN, "+++..++", [["bkUnitNe2", [0, 1, 2, 3, 4, 5, 6]]]],
  ["closed units of different shape", OPEN, "#+##+..", [["bkDifferentShape", [0, 2, 3]]]],
  ["nothing while one is open", OPEN, "##+#...", []],
])("Kuroclone: %s", (_, puzzle, row, expected) => {
  expect(conflicts(puzzle, { answer: [row] }).map(({ code, cells }) => [code, cells])).toEqual(expected);
});

test.each([
  ["hitori/3/3/123231312", ["##.", "...", "..."], ["csAdjacent"]],
  ["hitori/3/3/123231312", [".#.", "...", "..+"], []],
  ["hitori/3/3/123231312", ["+#.", "#..", "..+"], ["cuDivideRB"]],
  ["hitori/3/1/112", ["++."], ["nmDupRow"]],
  ["nurikabe/3/3/n2", ["##.", "##.", "..."], ["cs2x2"]],
  ["nurikabe/3/3/2n", [".#.", "#..", "..."], ["bkSizeNe"]],
  ["heyawake/3/3/00001", ["#.#", "...", "..."], ["bkShadeNe"]],
  ["kurodoko/4/1/2i", [".++."], ["nmSumViewNe"]],
  ["tapa/3/3/j1j", ["#..", "...", "..#"], ["ceTapaNe"]],
  ["akari/3/1/i", ["#.#"], ["akariDup"]],
  ["akari/3/1/i", ["+++"], ["ceDark"]],
  ["tetrochain/5/1/e", ["###+."], ["csLt4"]],
  ["statuepark/5/5///t", ["#+...", "+....", ".....", ".....", "....."], ["bankInvalid"]],
  ["shakashaka/3/1/0h", [".2."], ["nmTriangleGt"]],
  ["sudoku/4/4/1u", ["...1", "....", "....", "...."], ["nmDupRow"]],
  ["fillomino/4/1/2i", [".22."], ["bkSizeGt"]],
  ["fillomino/4/1/2i", [".3.."], ["bkSizeLt"]],
  ["shikaku/3/1/1g1", { vertical: ["01"], horizontal: [] }, ["bkSizeNe"]],
  ["shikaku/2/2/3h1", { vertical: ["0", "1"], horizontal: ["01"] }, ["bkNotRect"]],
  ["heteromino/6/1/f", { vertical: ["01000"], horizontal: [] }, ["bkSizeLt3", "bkSizeGt3"]],
  ["slither/2/2/1i", ["┌╴.", "╵..", "..."], ["nmLineNe"]],
  ["mashu/3/3/000", [".╷.", "╶┴╴", "..."], ["lnBranch"]],
  ["mashu/3/3/000", [".╷.", "╶┼╴", ".╵."], ["lnCross"]],
  ["mashu/4/2/000", ["┌┐╶╴", "└┘.."], ["lnPlLoop"]],
  ["mashu/4/2/000", ["╶╴╶╴", "...."], []],
  ["mashu/3/1/0", { horizontal: ["1x"], vertical: [] }, ["lnDeadEnd"]],
  ["yajilin/4/3/40k", ["...#", "....", "...."], ["anShadeNe"]],
])("%s %j", (puzzle, answer, codes) => expect(codesOf(conflicts(puzzle, { answer }))).toEqual(codes));

// On each, the marks as they stand break no rule yet.
test.each([
  ["a cell between two shaded ones is cut off", "hitori/3/3/123231312", [".#.", "#..", "..+"], ["cuDivideRB"]],
  ["a full island closes a neighbour's way", "nurikabe/4/1/1g3g", ["...."], ["bkSizeNe"]],
  ["a 0 leaves a 4 three sides", "slither/3/1/04g", { horizontal: ["...", "..."], vertical: ["...."] }, ["nmLineNe"]],
  ["a rectangle cannot fill its notch", "chocona/2/2/00g", ["##", "#+"], ["csNotRect"]],
  ["the other unit must have the clue's size too", strip("4,2 . . . . . ."), [".#..+#+"], ["bkDifferentShape"]],
  ["an open unit outgrows a closed one", OPEN, ["#+##..."], ["bkDifferentShape"]],
  ["an L cannot fork", "loute/3/3/o", { horizontal: ["...", ".x."], vertical: ["..", "xx", ".."] }, ["bkNotLshape"]],
])("one step ahead, %s", (_, puzzle, answer, codes) => {
  expect(codesOf(conflicts(puzzle, { answer }))).toEqual(expect.arrayContaining(codes));
  expect(conflicts(puzzle, { answer, explain: true }).map(({ code, cells }) => [code, cells])).toEqual(
    conflicts(puzzle, { answer }).map(({ code, cells }) => [code, cells]),
  );
});

test("what the player's own marks show is reported alone", () => {
  expect(codesOf(conflicts("hitori/3/3/123231312", { answer: [".#.", "#..", ".##"] }))).toEqual(["csAdjacent"]);
});

test("forced marks stay off the caller's board", () => {
  const board = parse("hitori/3/3/123231312", { answer: ["...", ".#.", "..."] });
  const before = structuredClone(board);
  conflicts(board);
  expect(board).toEqual(before);
});

test("Heteromino: a wall that dangles at the frame beside a hole fails, and is a conflict", () => {
  const puzzle = "pzprv3/heteromino/2/3/. . ./* * */";
  const answer = { horizontal: ["111"], vertical: ["xx", "1x"] };
  expect(check(puzzle, { answer }).failcode).toBe("bdDeadEnd");
  expect(codesOf(conflicts(puzzle, { answer }))).toEqual(["bdDeadEnd"]);
});

test("School Trip: a half of a bed with no direction yet is no conflict", () => {
  expect(conflicts("shugaku/2/2/9", { answer: ["Ro", "#."] })).toEqual([]);
});
