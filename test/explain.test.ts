import { check, conflicts } from "pencilcheck";
import { expect, test } from "vitest";

const at = (cells, counts) => ({ cells, edges: [], ...counts });
const offencesOf = (failures, code) => failures.find((failure) => failure.code === code)?.offences;

test("each island is told from the other, with its own numbers", () => {
  const failures = conflicts("nurikabe/5/1/1i3", { answer: ["+++#."], explain: true });
  expect(failures).toStrictEqual([
    {
      code: "bkSizeNe",
      ...at([0, 1, 2, 4]),
      offences: [at([0, 1, 2], { expected: 1, actual: 3 }), at([4], { expected: 3, actual: 1 })],
    },
  ]);
});

// prettier-ignore
test.each([
  ["each square", "nurikabe/3/2/l", ["###", "###"], "cs2x2", [at([0, 1, 3, 4]), at([1, 2, 4, 5])]],
  ["each pair that touches", "hitori/3/1/123", ["###"], "csAdjacent", [at([0, 1]), at([1, 2])]],
  ["each piece that is cut off", "nurikabe/6/1/l", ["#.##.#"], "csDivide", [at([0]), at([5])]],
  ["each value that repeats", "hitori/5/1/12123", ["....#"], "nmDupRow", [at([0, 2]), at([1, 3])]],
  ["each cell of a set", "nurikabe/3/1/1g1", ["#.#"], "xClueShaded", [at([0]), at([2])]],
  ["the whole board", "hitori/2/1/12", [".."], "brNoShade", [at([])]],
  ["an upper limit", "nurikabe/3/1/111", ["..."], "bkNumGe2", [at([0, 1, 2], { expected: 1, actual: 3 })]],
  ["a lower limit", "nurikabe/3/1/1h", [".#."], "bkNoNum", [at([2], { expected: 1, actual: 0 })]],
  ["a count of neighbours", "akari/3/1/g1g", ["#.#"], "nmAkariNe", [at([1], { expected: 1, actual: 2 })]],
  ["a line of sight", "kurodoko/4/1/2i", ["...#"], "nmSumViewNe", [at([0, 1, 2], { expected: 2, actual: 3 })]],
  ["a count of sides", "slither/1/1/3", ["┌┐", "└┘"], "nmLineNe", [at([0], { expected: 3, actual: 4 })]],
  ["each end of a line", "mashu/3/1/0", ["╶─╴"], "lnDeadEnd", [{ cells: [0], edges: [7] }, { cells: [2], edges: [8] }]],
  ["two shapes", "pzprv3/kuroclone/1/4/1/0 0 0 0/. . . ./", ["#.##"], "bkDifferentShape", [at([0, 2, 3])]],
  ["each stranger to the bank", "statuepark/5/5///t", ["#.##.", ...Array(4).fill(".....")], "bankInvalid", [at([0]), at([2, 3])]],
])("%s", (_, puzzle, answer, code, offences) => {
  expect(offencesOf(check(puzzle, { answer, all: true, explain: true }).failures, code)).toStrictEqual(offences);
});

test("on an unfinished board, `actual` is the nearest that the count can still come", () => {
  const failures = conflicts("nurikabe/5/1/5j", { answer: ["...#."], explain: true });
  expect(offencesOf(failures, "bkSizeNe")).toMatchObject([{ expected: 5, actual: 3 }]);
});

test("without `locate`, offences keep their numbers and lose their places", () => {
  const { failures } = check("nurikabe/3/1/1h", { answer: ["..#"], explain: true, locate: false });
  expect(failures).toStrictEqual([{ code: "bkSizeNe", ...at([]), offences: [at([], { expected: 1, actual: 2 })] }]);
});

test.each([undefined, false])("there are no offences with explain: %s", (explain) => {
  const options = { answer: ["++#"], explain };
  const found = [check("nurikabe/3/1/1h", options).failures, conflicts("nurikabe/3/1/1h", options)];
  expect(found).toStrictEqual(Array(2).fill([{ code: "bkSizeNe", ...at([0, 1]) }]));
});
