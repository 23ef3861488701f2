// Facts and rules are written once, as operations. On a board each runs at once. While a plan is
// made, a recorder takes them down instead, and their results are stand-ins that cannot be read.
import { ints, kernels } from "./memory.js";
import * as Op from "./ops.js";

/** A number or an address that an operation gave. Pass it on to others; a formula never computes with it. */
export type Operand = number;

export interface Recorder {
  value(op: number, operands: Operand[]): Operand;
  effect(op: number, operands: Operand[]): void;
  when(test: Operand, body: () => void): void;
  /** Throws, and remembers that it did: a formula's own `catch` must not hide it. */
  refuse(): never;
}

let recorder: Recorder | undefined;

export function recording(next: Recorder, work: () => void): void {
  recorder = next;
  try {
    work();
  } finally {
    recorder = undefined;
  }
}

export const isRecording = (): boolean => !!recorder;

/** For code that reads the board itself. It makes the rule that needs it run outside the plan. */
export function requireBoard(): void {
  recorder?.refuse();
}

/** An operand as a number that may be compared and computed with. */
export function known(operand: Operand): number {
  recorder?.refuse();
  return operand;
}

export function op(code: number, a = 0, b = 0, c = 0, d = 0, e = 0): Operand {
  return recorder ? recorder.value(code, [a, b, c, d, e]) : kernels.apply(code, a, b, c, d, e);
}

/** An operation that marks or fails, and so is neither merged with its like nor left out. */
export function effect(code: number, a = 0, b = 0, c = 0, d = 0, e = 0): void {
  if (recorder) recorder.effect(code, [a, b, c, d, e]);
  else kernels.apply(code, a, b, c, d, e);
}

export function word(address: Operand, index: number): Operand {
  return recorder ? op(Op.WORD, address, index) : ints[(address >> 2) + index];
}

export function when(test: Operand, body: () => void): void {
  if (recorder) recorder.when(test, body);
  else if (test) body();
}

export const isZero = (value: Operand): Operand => op(Op.PICK, value, 0, 1);

export const MIXED_COPIES =
  "comes from another copy of pencilcheck: use either import or require for the checker, its genres and their rules";

/** For what is no instance of our own class. Each copy of the library has its own wasm memory, in which the addresses of another mean nothing. */
export function foreign(): TypeError {
  return new TypeError(`a fact, rule or section was given something of the wrong kind, or it ${MIXED_COPIES}`);
}
