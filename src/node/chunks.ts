// The units of work that pass between threads, and how each is done.
import { printable } from "../board/errors.js";
import { countResult, type Counts } from "./counts.js";
import { ID_TOO_DEEP, idTextOf, isExact, withBigInts } from "./ids.js";
import { judgeRecord, recordError, type BatchOptions, type BatchResult } from "./records.js";
import { lineOf } from "./result-line.js";
import type { Snapshot } from "./snapshot.js";

/** Whole lines of JSON Lines, or records. */
export interface Chunk {
  readonly firstLine: number;
  readonly content: Uint8Array | readonly Snapshot[];
}

export interface Task {
  readonly chunk: Chunk;
  readonly options: BatchOptions;
  /** Whether the results are wanted as JSON Lines. */
  readonly asText: boolean;
  /** Named in the errors of a file. */
  readonly file?: string;
}

export interface Outcome {
  readonly results: BatchResult[];
  readonly text: string;
  readonly counts: Counts;
}

type Judge = (record: unknown, line: number, options: BatchOptions) => BatchResult;

const decoder = new TextDecoder();

/** A result that is settled already may hold an id that would not come back from a worker as it went. */
export function canTravel({ content }: Chunk): boolean {
  return content instanceof Uint8Array || content.every((snapshot) => "record" in snapshot);
}

export function runTask({ chunk, options, asText, file }: Task, judge: Judge = judgeRecord): Outcome {
  const results: BatchResult[] = [];
  const counts: Counts = new Map();
  let text = "";
  const emit = (result: BatchResult, idText?: string): void => {
    countResult(counts, result);
    if (asText) {
      text += lineOf(file && "error" in result ? Object.assign(result, { file }) : result, idText);
    } else {
      if (idText !== undefined) result.id = withBigInts(result.id, idText);
      results.push(result);
    }
  };

  let line = chunk.firstLine;
  if (chunk.content instanceof Uint8Array) {
    for (const untrimmed of decoder.decode(chunk.content).split("\n")) {
      const source = untrimmed.trim();
      if (source) {
        const result = judgeLine(source, line, options, judge);
        if (isExact(result.id, source)) emit(result);
        else {
          const idText = idTextOf(source);
          emit(idText === undefined ? recordError(undefined, line, "bad-record", ID_TOO_DEEP) : result, idText);
        }
      }
      line++;
    }
  } else {
    for (const snapshot of chunk.content) {
      emit("result" in snapshot ? snapshot.result : judge(snapshot.record, line, options));
      line++;
    }
  }
  return { results, text, counts };
}

function judgeLine(source: string, line: number, options: BatchOptions, judge: Judge): BatchResult {
  let record: unknown;
  try {
    record = JSON.parse(source);
  } catch (error) {
    const hint = source.includes("\0")
      ? " (it has NUL characters: save the file as UTF-8)"
      : " (give one whole record on each line)";
    return recordError(
      undefined,
      line,
      "bad-record",
      `the line is not valid JSON${hint}: ${printable((error as Error).message)}`,
    );
  }
  return judge(record, line, options);
}
