// The units of work that pass between threads, and how each is done.
import { printable } from "../board/errors.js";
import { judgeRecord, recordError, type BatchOptions, type BatchResult } from "./records.js";
import { countResult, type Counts } from "./counts.js";

/** Whole lines of JSON Lines, or records. */
export interface Chunk {
  readonly firstLine: number;
  readonly content: Uint8Array | readonly unknown[];
  /** Stands for one line that was too long to keep. */
  readonly overlong?: number;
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

/** JSON.parse rounds long numbers, such as 64-bit keys, so their digits are taken from the line. */
function exactId(line: string, id: number): string | undefined {
  const spellings = [...line.matchAll(/(?<!\\)"id"\s*:\s*(-?\d[\d.e+-]*)/gi)].map((match) => match[1]);
  return spellings.find((spelling) => Number(spelling) === id);
}

function toLine(result: BatchResult, source: string): string {
  const { id } = result;
  const exact = typeof id === "number" && !Number.isSafeInteger(id) ? exactId(source, id) : undefined;
  const json = exact ? JSON.stringify(result).replace(/^\{"id":[^,]*/, `{"id":${exact}`) : JSON.stringify(result);
  return /[^ -~]/.test(json) ? printable(json) : json;
}

export function runTask({ chunk, options, asText, file }: Task, judge: Judge = judgeRecord): Outcome {
  const results: BatchResult[] = [];
  const counts: Counts = new Map();
  let text = "";
  const emit = (result: BatchResult, source: string): void => {
    countResult(counts, result);
    if (!asText) return void results.push(result);
    try {
      text += `${toLine(file && "error" in result ? Object.assign(result, { file }) : result, source)}\n`;
    } catch {
      text += `${JSON.stringify(recordError(undefined, line, "bad-record", "the id is nested too deeply to write"))}\n`;
    }
  };

  let line = chunk.firstLine;
  if (chunk.overlong) {
    emit(recordError(undefined, line, "too-large", `the line is longer than the limit of ${chunk.overlong} bytes`), "");
  } else if (chunk.content instanceof Uint8Array) {
    for (const source of decoder.decode(chunk.content).split("\n")) {
      const trimmed = source.trim();
      if (trimmed) emit(judgeLine(trimmed, line, options, judge), source);
      line++;
    }
  } else {
    for (const record of chunk.content) emit(judge(record, line++, options), "");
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
