import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const readText = (path) => readFileSync(join(ROOT, path), "utf8");

/** A board of our own for "complete" and for each of a genre's codes. */
export const boardsOf = (id) => JSON.parse(readText(`test/boards/${id}.json`));

export const EXAMPLE = readText("examples/kuroclone.txt");

const corpusDir = process.env.CORPUS_DIR ?? join(ROOT, "../shared/corpus");
export const hasCorpus = existsSync(join(corpusDir, "boards"));
export const corpus = (name) =>
  readFileSync(join(corpusDir, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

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

/** The result, or undefined where a format cannot hold the board. */
export function ifWritable(write) {
  try {
    return write();
  } catch (error) {
    if (error.code !== "cannot-write") throw error;
    return undefined;
  }
}
