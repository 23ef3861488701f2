// One record in, one result out. Whatever is wrong with a record is its own result.
import { PuzzleFormatError, quote } from "../board/errors.js";
import { check, conflicts, createBoard, type Board, type BoardSpec, type ParseOptions } from "../index.js";
import { USE_JSON_LINES } from "./other-files.js";
import { fullReply, wantsMore, type Reply, type ReplyOptions } from "./reply.js";

export interface BatchRecord extends Pick<ParseOptions, "answer" | "symbols" | "moves"> {
  /** Any JSON value. It comes back with the result. */
  id?: unknown;
  /** A file, a URL, a board, or what `createBoard` takes with a `genre`. */
  puzzle: string | Board | (BoardSpec & { genre: string });
}

export interface BatchOptions extends ReplyOptions {
  all?: boolean;
  locate?: boolean;
  explain?: boolean;
  maxCells?: number;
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

export type BatchResult = Reply | RecordError;

export function recordError(record: unknown, line: number, code: string, error: string): RecordError {
  const id = (record as BatchRecord | null | undefined)?.id;
  return id === undefined ? { line, error, code } : { id, line, error, code };
}

export function faultOf(record: unknown): string | undefined {
  if (typeof record !== "object" || !record || Array.isArray(record))
    return `a record must be an object, not ${quote(record)}${Array.isArray(record) ? `: ${USE_JSON_LINES}` : ""}`;
  const { puzzle } = record as BatchRecord;
  return puzzle === undefined ? 'the record has no "puzzle"' : undefined;
}

/** The planes of a board are objects that have `values`; those of a spec are the values themselves. */
function isSpec(puzzle: BatchRecord["puzzle"]): puzzle is BoardSpec & { genre: string } {
  if (typeof puzzle !== "object" || !puzzle || Array.isArray(puzzle)) return false;
  for (const name in puzzle.planes) if (typeof (puzzle as Board).planes[name]?.values === "object") return false;
  return true;
}

/** Its answer is left for the check, which knows the record's `symbols` and whether it may be unfinished. */
function boardOfSpec(spec: BoardSpec & { genre: string }, maxCells: number | undefined): Board {
  if (typeof spec.genre !== "string")
    throw new PuzzleFormatError("not-a-puzzle", 'a puzzle that is an object needs a "genre", "cols" and "rows"');
  const board = createBoard(spec.genre, { ...spec, answer: undefined, maxCells });
  // Or else every answer to a dataset that writes its blanks as 0 would count as wrong.
  const zeros = Object.values(board.planes).find(
    ({ role, on, min, values }) =>
      role === "clue" && on === "cells" && min < 0 && values.includes(0) && !values.includes(-1),
  );
  if (!zeros || conflicts(board, { maxCells }).length === 0) return board;
  throw new PuzzleFormatError(
    "bad-board",
    `with each 0 among its ${zeros.name} as a clue, the puzzle has no solution; write a blank as null or "."`,
  );
}

export function judgeRecord(record: unknown, line: number, options: BatchOptions): BatchResult {
  const fault = faultOf(record);
  if (fault) return recordError(record, line, "bad-record", fault);
  const { id, puzzle: source, answer, symbols, moves } = record as BatchRecord;
  const { all, locate, explain, maxCells } = options;
  try {
    const given = { answer, symbols: symbols ?? undefined, moves, all, locate, explain, maxCells };
    let puzzle = source as string | Board;
    if (isSpec(source)) {
      puzzle = boardOfSpec(source, maxCells);
      if (answer === undefined) given.answer = source.answer;
    }
    if (wantsMore(options)) {
      const reply = fullReply(puzzle, given, options);
      return id === undefined ? reply : { id, ...reply };
    }
    const verdict = check(puzzle, given);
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
