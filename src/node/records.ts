// One record in, one result out. Whatever is wrong with a record is its own result.
import { PuzzleFormatError, quote } from "../board/errors.js";
import { check, conflicts, type Answer, type Board, type Failure, type Verdict } from "../index.js";

export interface BatchRecord {
  /** Any JSON value. It comes back with the result. */
  id?: unknown;
  puzzle: string | Board;
  answer?: Answer;
}

export interface BatchOptions {
  all?: boolean;
  locate?: boolean;
  maxCells?: number;
  /** Give each record's `conflicts` in place of a verdict. */
  conflicts?: boolean;
  /** The most threads to use, this one included. By default, one for each processor. */
  jobs?: number;
}

export interface RecordError {
  id?: unknown;
  /** The line of the input, or the place among the records, from 1. */
  line: number;
  error: string;
  /** A `PuzzleFormatError` code, or "bad-record", "worker-died" or "internal". */
  code: string;
}

export type BatchResult = (Verdict & { id?: unknown }) | { id?: unknown; conflicts: Failure[] } | RecordError;

export function recordError(record: unknown, line: number, code: string, error: string): RecordError {
  const id = (record as BatchRecord | null | undefined)?.id;
  return id === undefined ? { line, error, code } : { id, line, error, code };
}

export function faultOf(record: unknown): string | undefined {
  if (typeof record !== "object" || !record || Array.isArray(record))
    return `a record must be an object, not ${quote(record)}`;
  const { puzzle } = record as BatchRecord;
  return puzzle === undefined ? 'the record has no "puzzle"' : undefined;
}

export function judgeRecord(record: unknown, line: number, options: BatchOptions): BatchResult {
  const fault = faultOf(record);
  if (fault) return recordError(record, line, "bad-record", fault);
  const { id, puzzle, answer } = record as BatchRecord;
  const { all, locate, maxCells } = options;
  try {
    if (options.conflicts) {
      const found = conflicts(puzzle, { answer, maxCells });
      const failures = locate === false ? found.map(({ code }) => ({ code, cells: [], edges: [] })) : found;
      return id === undefined ? { conflicts: failures } : { id, conflicts: failures };
    }
    const verdict = check(puzzle, { answer, all, locate, maxCells });
    if (id === undefined) return verdict;
    // Spread syntax would take a tenth of a small record's time.
    const { genre, complete, failcode, failures, variant } = verdict;
    return variant === undefined ? { id, genre, complete, failcode, failures } : { id, ...verdict };
  } catch (error) {
    return recordError(
      record,
      line,
      error instanceof PuzzleFormatError ? error.code : "internal",
      (error as Error).message,
    );
  }
}
