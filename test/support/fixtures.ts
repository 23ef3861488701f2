import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../bench/boards.js";

export { ROOT, boardsOf, corpus, hasCorpus } from "../../bench/boards.js";
export { ifWritable } from "./writable.js";

export const readText = (path) => readFileSync(join(ROOT, path), "utf8");

export const EXAMPLE = readText("examples/kuroclone.txt");

export const PLACES = ["cells", "edges", "corners", "outside"];

export const codesOf = (failures) => failures.map(({ code }) => code);

/** The PuzzleFormatError that `action` must throw. */
export function refusal(action) {
  let thrown;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  expect(thrown?.name, thrown?.stack).toBe("PuzzleFormatError");
  return thrown;
}

/** The code blocks of a page of the docs, in order. */
export const blocksOf = (page) =>
  [...readText(page).matchAll(/^```(\w*)\n([^]*?)^```/gm)].map(([, language, code]) => ({ language, code }));
export const examplesIn = (page, wanted) =>
  blocksOf(page).flatMap(({ language, code }) => (language === wanted ? code : []));
