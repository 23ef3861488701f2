// The boards that tests, benchmarks and the playground's samples come from: each genre's own, and the corpus if it is there.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A genre's `solved` boards, its sample first, and `byCode`, a board for "complete" and for each of its codes. */
export const boardsOf = (id) => JSON.parse(readFileSync(join(ROOT, `test/boards/${id}.json`), "utf8"));

const corpusDir = process.env.CORPUS_DIR ?? join(ROOT, "../shared/corpus");
export const hasCorpus = existsSync(join(corpusDir, "boards"));
export const corpus = (name) =>
  readFileSync(join(corpusDir, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
