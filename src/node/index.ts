// `pencilcheck/node`: many boards as a stream, on several threads.
import { cellLimit, textLimit } from "../board/limits.js";
import { message } from "../index.js";
import type { Chunk, Task } from "./chunks.js";
import { inOrder } from "./in-order.js";
import type { BatchOptions, BatchRecord, BatchResult } from "./records.js";
import { groupRecords, splitLines } from "./split.js";
import { Threads } from "./threads.js";

export type { BatchOptions, BatchRecord, BatchResult, RecordError } from "./records.js";

/** With the chunk whose results are being taken, a source is read 16 chunks ahead. */
const MOST_UNDER_WAY = 15;

/** The options as they are at the call, without any that could not be sent to a worker. */
function settle(options: BatchOptions | null | undefined): BatchOptions {
  const { all, locate, explain, maxCells, conflicts, withConflicts, message, lang, text, pzprv3, jobs } = options ?? {};
  return { all, locate, explain, maxCells, conflicts, withConflicts, message, lang, text, pzprv3, jobs };
}

async function* resultsOf(chunks: AsyncIterable<Chunk>, options: BatchOptions): AsyncGenerator<BatchResult> {
  cellLimit(options.maxCells);
  // It refuses an unknown language once, rather than in every record.
  if (options.message) message(null, { lang: options.lang });
  async function* tasks(): AsyncGenerator<Task> {
    for await (const chunk of chunks) yield { chunk, options, asText: false };
  }
  for await (const { results } of inOrder(tasks(), new Threads(options.jobs, MOST_UNDER_WAY))) yield* results;
}

/**
 * A result for each record, in order. A bad record gets a `RecordError`.
 * The source may refill what it has handed over, and is read at most 1,024 records ahead of the results taken.
 */
export function checkRecords(
  records: AsyncIterable<BatchRecord> | Iterable<BatchRecord>,
  options?: BatchOptions | null,
): AsyncGenerator<BatchResult> {
  const settled = settle(options);
  return resultsOf(groupRecords(records, settled), settled);
}

/**
 * The same for a stream of JSON Lines, such as a file's, which is read about 4 MiB ahead at most.
 * Blank lines are no records. In an id, an integer beyond `Number.MAX_SAFE_INTEGER` becomes a BigInt.
 */
export function checkJsonLines(
  stream: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  options?: BatchOptions | null,
): AsyncGenerator<BatchResult> {
  const settled = settle(options);
  return resultsOf(splitLines(stream, textLimit(cellLimit(settled.maxCells))), settled);
}
