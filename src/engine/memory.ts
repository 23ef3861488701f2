// Loads the wasm and owns its memory. Read `bytes` and `ints` afresh at each use: any kernel may
// grow the memory, and a view from before that silently reads `undefined`.
import { PuzzleFormatError } from "../board/errors.js";
import { compiledWasm } from "./embedded.js";
import type { Kernels, Pointer } from "./kernels.js";

/** Wasm memory never shrinks, so an instance that grew past this is dropped after use. */
const KEPT_BYTES = 64 * 1024 * 1024;

export let kernels: Kernels;
export let bytes: Uint8Array;
export let ints: Int32Array;

/** What a kernel may ask or tell while it runs. assembly/host.ts describes each. */
export interface Listener {
  decode?(start: Pointer, index: number, values: Pointer): boolean;
  offence?(row: number, kind: number, place: number): void;
}

type PureFunction = (a: number, b: number) => number;

let isLoaded = false;
let isLarge = false;
let depth = 0;
let listener: Listener | undefined;
const dictionaryOwners: (PureFunction | undefined)[] = [undefined];
let tail: Uint8Array | undefined;

function refreshViews(): void {
  bytes = new Uint8Array(kernels.memory.buffer);
  ints = new Int32Array(kernels.memory.buffer);
  isLarge = bytes.length > KEPT_BYTES;
  tail = undefined;
}

function load(): void {
  const host = {
    grown: refreshViews,
    decode(start: Pointer, index: number, values: Pointer) {
      // A notation may itself read a puzzle.
      const asked = listener!;
      const isPlain = asked.decode!(start, index, values);
      listener = asked;
      return isPlain;
    },
    offence: (row: number, kind: number, place: number) => listener!.offence!(row, kind, place),
    compute: (id: number, a: number, b: number) => dictionaryOwners[id]!(a, b),
    exhausted() {
      throw new PuzzleFormatError("too-large", "the board is too large: checking it needs more memory than there is");
    },
  };
  const env = {
    abort(_message: Pointer, _file: Pointer, line: number) {
      throw new WebAssembly.RuntimeError(`an assertion failed on line ${line} of a kernel`);
    },
  };
  kernels = new WebAssembly.Instance(compiledWasm(), { host, env }).exports as unknown as Kernels;
  isLoaded = true;
  refreshViews();
}

/** Opens a scope for scratch memory. Scopes nest, so a rule may run a check of its own. */
export function enter(): Pointer {
  if (!isLoaded) load();
  depth++;
  return kernels.mark();
}

/** Closes a scope and frees all that was allocated in it. Call it in a `finally`. */
export function leave(mark: Pointer): void {
  listener = undefined;
  if (--depth === 0 && isLarge) load();
  else kernels.release(mark);
}

/** Runs `work` in a scope of its own. */
export function scoped<T>(work: () => T): T {
  const mark = enter();
  try {
    return work();
  } finally {
    leave(mark);
  }
}

/** Says whom the next kernel calls back. */
export function listen(next: Listener): void {
  listener = next;
}

/** An id under which the kernels remember the tokens of a notation, or the values of a function. */
export function newDictionaryOwner(compute?: PureFunction): number {
  return dictionaryOwners.push(compute) - 1;
}

/** A view from an address to the end of memory. It is kept, as making one costs as much as reading a small grid. */
export function bytesFrom(start: Pointer): Uint8Array {
  if (tail?.byteOffset !== start) tail = bytes.subarray(start);
  return tail;
}
