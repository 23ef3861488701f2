// A stack of blocks: a check takes a mark, allocates freely and releases everything at once.
import { exhausted, grown } from "./host";
import { forgetBlocks, hasBlocks } from "./spares";

/** Kernels work in whole vectors, so they may write this far past a block's end. */
const SLACK: usize = 64;
/** They may read this far past it. */
const MARGIN: usize = 128;
/** With the host's own memory, this stays under 2 GiB. The host also holds addresses as signed integers. */
const CEILING: usize = 0x74000000;
/** As in src/engine/memory.ts, which drops a memory that is larger. */
const KEPT_PAGES = 1024;
const POISON: u8 = 0xa5;
const GUARD_BYTES: usize = 16;
const GUARD: u64 = 0x5ca1ab1e5ca1ab1e;

let top: usize = (__heap_base + 15) & ~15;
/** The stack may grow this far before the memory must. */
let limit: usize = 0;

export function mark(): usize {
  return top;
}

/** Returns uninitialised memory, aligned to 16 bytes. `bytes` is below 2^31. */
export function allocate(bytes: usize): usize {
  const block = top;
  top = (block + bytes + SLACK + 15 + (ASC_NO_ASSERT ? 0 : GUARD_BYTES)) & ~15;
  if (top > limit) return grow(block);
  if (!ASC_NO_ASSERT) guard(block);
  return block;
}

export function allocateFilled(bytes: usize, byte: i32): usize {
  const block = allocate(bytes);
  fill(block, bytes, byte);
  return block;
}

/** Faster than memory.fill on small blocks. It may overrun into the block's slack. */
export function fill(block: usize, bytes: usize, byte: i32): void {
  const pattern = i8x16.splat(<i8>byte);
  for (let at = block, end = block + bytes; at < end; at += 32) {
    v128.store(at, pattern);
    v128.store(at, pattern, 16);
  }
}

export function release(marked: usize): void {
  if (!ASC_NO_ASSERT && marked < top) checkGuards(marked);
  if (hasBlocks()) forgetBlocks(marked);
  top = marked;
}

/** Exported, which keeps the compiler from copying it into `allocate` and slowing that down. */
export function grow(block: usize): usize {
  const end = top;
  top = block;
  const pages = <i32>((end + MARGIN) >> 16) + 1 - memory.size();
  // Each growth sets the host's garbage collector off, while pages cost nothing until they are used.
  const most = memory.size() + pages <= KEPT_PAGES ? KEPT_PAGES : <i32>(CEILING >> 16);
  const ample = max(pages, min(memory.size(), most - memory.size()));
  if (end > CEILING || (pages > 0 && memory.grow(ample) < 0 && memory.grow(pages) < 0)) exhausted();
  if (pages > 0) grown();
  limit = ((<usize>memory.size()) << 16) - MARGIN;
  top = end;
  if (!ASC_NO_ASSERT) guard(block);
  return block;
}

// With assertions on, blocks start as junk and end in a guard that links back to their start.
function guard(block: usize): void {
  memory.fill(block, POISON, top - block);
  store<u64>(top - GUARD_BYTES, GUARD);
  store<usize>(top - GUARD_BYTES, block, 8);
}

function checkGuards(marked: usize): void {
  for (let end = top; end > marked; end = load<usize>(end - GUARD_BYTES, 8)) {
    assert(load<u64>(end - GUARD_BYTES) == GUARD, "a kernel wrote past its block");
  }
  memory.fill(marked, POISON, top - marked);
}


@inline
export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}


@inline
export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}
