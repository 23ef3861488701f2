// `pencilcheck/node`: many boards as a stream, on several threads.
import { cellLimit, textLimit } from "../board/limits.js";
import type { Chunk, Task } from "./chunks.js";
import { inOrder } from "./in-order.js";
import type { BatchOptions, BatchRecord, BatchResult } from "./records.js";
import { groupRecords, splitLines } from "./split.js";
import { Threads } from "./threads.js";

export type { BatchOptions, BatchRecord, BatchResult, RecordError } from "./records.js";

async function* resultsOf(chunks: AsyncIterable<Chunk>, options: BatchOptions): AsyncGenerator<BatchResult> {
  cellLimit(options.maxCells);
  async function* tasks(): AsyncGenerator<Task> {
    for await (const chunk of chunks) yield { chunk, options, asText: false };
  }
  for await (const { results } of inOrder(tasks(), new Threads(options.jobs))) yield* results;
}

/** A result for each record, in order. A bad record gets a `RecordError`. The source is read only as fast as results are taken. */
export function checkRecords(
  records: AsyncIterable<BatchRecord> | Iterable<BatchRecord>,
  options: BatchOptions = {},
): AsyncGenerator<BatchResult> {
  return resultsOf(groupRecords(records), options);
}

/** The same for a stream of JSON Lines, such as a file's. Blank lines are no records. */
export function checkJsonLines(
  stream: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  options: BatchOptions = {},
): AsyncGenerator<BatchResult> {
  return resultsOf(splitLines(stream, textLimit(cellLimit(options.maxCells))), options);
}
