import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { codesOf, refusal } from "../support/fixtures.js";

const rowOf = (letters) => createBoard("yokeimoji", { cols: letters.length, rows: 1, planes: { letters: [letters] } });
const repeats = (letters, marks) =>
  codesOf(check(rowOf(letters), { answer: [marks], all: true }).failures).includes("bankGt");

test("a URL numbers the letters, and a file may spell two of them in ASCII", () => {
  const board = parse("pzprv3/yokeimoji/1/6/アn-k.ヲ/");
  expect(toUrl(board)).toBe("https://puzz.link/p?yokeimoji/6/1/-1ad.ag-6a");
  expect(toFile(board)).toContain("\nアンーk.ヲ\n");
  expect(parse("yokeimoji/1/1/-6b")).toEqual(parse("yokeimoji/1/1/d"));
});

test.each([
  ["pzprv3/yokeimoji/1/2/アッ/", "bad-token"],
  ["pzprv3/yokeimoji/1/2/アイウ/", "bad-row"],
  ["pzprv3/yokeimoji/2/2/アイ/", "cut-off"],
  ["yokeimoji/1/1/-1b", "bad-token"],
  ["yokeimoji/2/1/-1a", "cut-off"],
])("refuses %s", (text, code) => expect(refusal(() => parse(text)).code).toBe(code));

test("long words are compared to their last letter", () => {
  const [stem, marks] = ["カキ".repeat(500), ".".repeat(1001)];
  const endingIn = (last) => repeats(`${stem}アン${stem}${last}`, `${marks}#${marks}`);
  expect(["ア", "イ"].map(endingIn)).toEqual([true, false]);
});

test("a word counts under conflicts once both its ends are known", () => {
  const codesFor = (marks) => codesOf(conflicts(rowOf("アインアイウ"), { answer: [marks] }));
  expect(codesFor("++#++.")).not.toContain("bankGt");
  expect(codesFor("++#++#")).toContain("bankGt");
});
