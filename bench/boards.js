// The boards that tests, benchmarks and the playground's samples come from: each genre's own, and the corpus if it is there.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const read = {};

/** A genre's test boards, with the fields that docs/adding-a-genre.md lists. */
export const boardsOf = (id) => (read[id] ??= JSON.parse(readFileSync(join(ROOT, `test/boards/${id}.json`), "utf8")));

const corpusDir = process.env.CORPUS_DIR ?? join(ROOT, "../shared/corpus");
export const hasCorpus = existsSync(join(corpusDir, "boards"));
export const corpus = (name) =>
  readFileSync(join(corpusDir, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
