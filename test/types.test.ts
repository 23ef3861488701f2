import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./support/cli.js";
import { ROOT, examplesIn } from "./support/fixtures.js";
import { install, runNode } from "./support/installed.js";

const HEAD = `import * as main from "pencilcheck";
  import { check, conflicts, createBoard, getCell, message, parse, setCell, setEdge } from "pencilcheck";
  import type { Answer, AnswerParts, Board, BoardSpec, CheckOptions, FailcodeOf, Failure, Genre, Verdict } from "pencilcheck";
  import { createChecker, type Checker } from "pencilcheck/core";
  import { checkerFor } from "pencilcheck/lazy";
  declare const text: string, own: Genre, answer: Answer, parts: AnswerParts, options: CheckOptions, spec: BoardSpec, anyBoard: Board;
  const size = { cols: 3, rows: 2 };
  const made = createBoard("nurikabe", size);
  const known = parse<"nurikabe">(text);`;

/** Each has an @ where the misspelling has one more letter. */
const MISSPELT = [
  'setCell(made, "shading@", 0, 0, 1)',
  'getCell(parse(text), "numbers@", 0, 0)',
  'main.choicesAt(known, "shading@", 0)',
  'createBoard("masyu", { ...size, planes: { pearls@: [] } })',
  'createBoard("nurikabe", { ...size, answer: { shading@: [] } })',
  "check(made, { answer: { shading@: [] } })",
  "conflicts(text, { answer: { directions@: [] } })",
  'check(known).failcode === "bkSizeNe@"',
  'check<"nurikabe">(text).failures.some(({ code }) => code === "cs2x2@")',
  'conflicts(known)[0].code === "cs2x2@"',
  'message("bkSizeNe@")',
  '"bkSizeNe@" satisfies FailcodeOf<"nurikabe">',
  'checkerFor("masyu").then(({ check }) => check(text).failcode === "lnBranch@")',
  'createChecker<"kuroclone">([own]).check(text, { answer: { shading@: [] } })',
];
const OF_ANOTHER_GENRE = [
  'setEdge(known, "lines", 0, 0, "up", 1)',
  "check(known, { answer: { numbers: [] } })",
  'check(known).failcode === "lnBranch"',
];

const PLAIN = `
  for (const board of [made, known, anyBoard, parse(text)]) setCell(board, text, 0, 0, board.planes[text].min);
  setCell(known, text, 0, 0, 1);
  setCell(anyBoard, "mine", 0, 0, 1);
  for (const given of [answer, parts, { [text]: [".#."] }, [".#."], text]) [check(known, { answer: given }), check(text, { answer: given })];
  [check(known, options), check(text, options), createBoard("nurikabe", spec), createBoard(text, { ...size, planes: { [text]: [] } })];
  setCell(createBoard(own, { ...size, planes: { mine: [] } }), "mine", 0, 0, 1);
  let board = createBoard("nurikabe", size);
  board = parse(text);
  setEdge(board, "fences", 0, 0, "up", 1);
  board = anyBoard;
  let { failcode } = check(made);
  failcode = text;
  check(made).failures.map(({ code }) => code).includes(text);
  const verdict: Verdict = check(known), failures: Failure[] = conflicts(known);
  [message(text), message(verdict.failcode), message(check(known).failcode), message(null), message("complete")];
  const checker: Checker = createChecker([own]), all: Checker = main, judge: (text: string) => Verdict = check;
  [checker.check(text, { answer: { mine: [] } }).failcode === "myCode", checker.message("myCode")];
  const read = <Name extends string>(name: Name) => getCell(anyBoard, name, 0, 0);
  const boards: Board[] = [text].map((one) => parse(one));`;

test("a misspelt plane, answer part or failcode does not compile, and plain strings do", () => {
  const wrong = [...MISSPELT.map((line) => line.replace("@", "q")), ...OF_ANOTHER_GENRE];
  const source = [
    HEAD,
    PLAIN,
    ...MISSPELT.map((line) => `${line.replace("@", "")};`),
    ...wrong.map((line) => `// @ts-expect-error\n${line};`),
  ].join("\n");
  const cwd = install(scratch({ "a.mts": source, "b.cts": source }));
  expect(
    runNode(
      cwd,
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "a.mts",
      "b.cts",
    ),
  ).toBe("");
});

test("the example in docs/api.md has errors where it says so", () => {
  const example = examplesIn("docs/api.md", "ts")[0].replace(/^(.*) \/\/ an error$/gm, "// @ts-expect-error\n$1");
  const source = `import { check, parse, setCell } from "pencilcheck";\ndeclare const link: string;\n${example}`;
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "a.mts"];
  expect(example).toContain("@ts-expect-error");
  expect(runNode(install(scratch({ "a.mts": source })), ...tsc)).toBe("");
});
