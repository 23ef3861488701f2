// Loads the wasm and owns its memory. Read `bytes` and `ints` afresh at each use: any kernel may
// grow the memory, and a view from before that silently reads `undefined`.
import { PuzzleFormatError } from "../board/errors.js";
import { embeddedWasm } from "./embedded.js";
import type { Kernels, Pointer } from "./kernels.js";

/** Wasm memory never shrinks, so an instance that grew past this is dropped after use. */
const KEPT_BYTES = 64 * 1024 * 1024;

export let kernels: Kernels;
export let bytes: Uint8Array;
export let ints: Int32Array;

type Decode = (start: Pointer, index: number, values: Pointer) => boolean;

let compiled: WebAssembly.Module | undefined;
let isLoaded = false;
let isLarge = false;
let depth = 0;
let decodeToken: Decode | undefined;
let tail: Uint8Array | undefined;

function refreshViews(): void {
  bytes = new Uint8Array(kernels.memory.buffer);
  ints = new Int32Array(kernels.memory.buffer);
  isLarge = bytes.length > KEPT_BYTES;
  tail = undefined;
}

function load(): void {
  compiled ??= new WebAssembly.Module(embeddedWasm());
  const host = {
    grown: refreshViews,
    decode: (start: Pointer, index: number, values: Pointer) => decodeToken!(start, index, values),
    exhausted() {
      throw new PuzzleFormatError("too-large", "the board is too large: checking it needs more memory than there is");
    },
  };
  const env = {
    abort(_message: Pointer, _file: Pointer, line: number) {
      throw new WebAssembly.RuntimeError(`an assertion failed on line ${line} of a kernel`);
    },
  };
  kernels = new WebAssembly.Instance(compiled, { host, env }).exports as unknown as Kernels;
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
  decodeToken = undefined;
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

/** Says who answers when the tokeniser meets a token that it does not know. */
export function onUnknownToken(decode: Decode): void {
  decodeToken = decode;
}

/** A view from an address to the end of memory. It is kept, as making one costs as much as reading a small grid. */
export function bytesFrom(start: Pointer): Uint8Array {
  if (tail?.byteOffset !== start) tail = bytes.subarray(start);
  return tail;
}
