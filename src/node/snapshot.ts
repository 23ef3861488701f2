// A record as it is when its source hands it over, since the source may refill it for the next.
import { isTypedArray } from "node:util/types";
import { ID_TOO_DEEP, MOST_DEPTH } from "./ids.js";
import { faultOf, judgeRecord, recordError, type BatchOptions, type BatchRecord, type BatchResult } from "./records.js";

/** A copy that any thread can judge later, or else the result. */
export type Snapshot = { readonly record: unknown; readonly bytes: number } | { readonly result: BatchResult };

const BYTES_PER_VALUE = 8;
/** Up to this size, copying a board and sending it to a worker takes longer than checking it. */
const SMALL_BOARD_CELLS = 1024;

class TooDeepError extends Error {}

/** Object literals, also those of another realm. */
function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies plain data. structuredClone would take several times as long as the check, and lose classes and getters. */
class Copier {
  /** Roughly what the copies hold. */
  bytes = 0;
  /** False once a value was passed on as it is, because it is no plain data. */
  isFaithful = true;
  private copies: Map<object, object> | undefined;

  copy(value: unknown, depth = 1): unknown {
    this.bytes += typeof value === "string" ? value.length : BYTES_PER_VALUE;
    if (typeof value === "function" || typeof value === "symbol") this.isFaithful = false;
    if (typeof value !== "object" || !value) return value;
    if (Array.isArray(value) || isPlainObject(value)) return this.copies?.get(value) ?? this.copyMembers(value, depth);
    if (isTypedArray(value)) {
      this.bytes += value.byteLength;
      // A Buffer's own `slice` does not copy.
      return Uint8Array.prototype.slice.call(value);
    }
    this.isFaithful = false;
    return value;
  }

  private copyMembers(value: object, depth: number): object {
    if (depth > MOST_DEPTH) throw new TooDeepError();
    const copy: unknown[] | Record<string, unknown> = Array.isArray(value) ? value.slice() : { ...value };
    (this.copies ??= new Map()).set(value, copy);
    if (Array.isArray(copy)) for (let i = 0; i < copy.length; i++) copy[i] = this.copy(copy[i], depth + 1);
    else for (const key of Object.keys(copy)) copy[key] = this.copy(copy[key], depth + 1);
    return copy;
  }
}

/** A record that cannot be copied faithfully, or is not worth copying, is judged at once. */
export function snapshotOf(record: unknown, line: number, options: BatchOptions): Snapshot {
  const copier = new Copier();
  let id: unknown;
  try {
    id = copier.copy((record as BatchRecord | null | undefined)?.id);
  } catch (error) {
    if (!(error instanceof TooDeepError)) throw error;
    return { result: recordError(undefined, line, "bad-record", ID_TOO_DEEP) };
  }
  const fault = faultOf(record);
  if (fault) return { result: recordError({ id }, line, "bad-record", fault) };

  const { puzzle, answer, symbols, moves } = record as BatchRecord;
  const judgeNow = (): Snapshot => ({ result: judgeRecord({ id, puzzle, answer, symbols, moves }, line, options) });
  if (typeof puzzle === "object" && puzzle?.cols * puzzle?.rows <= SMALL_BOARD_CELLS) return judgeNow();
  try {
    const copy = {
      id,
      puzzle: copier.copy(puzzle),
      answer: copier.copy(answer),
      symbols: copier.copy(symbols),
      moves: copier.copy(moves),
    };
    if (copier.isFaithful) return { record: copy, bytes: copier.bytes };
  } catch {
    // The check says what is wrong with it, if it reads that part at all.
  }
  return judgeNow();
}
