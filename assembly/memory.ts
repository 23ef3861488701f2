// A stack of blocks: a check takes a mark, allocates freely and releases everything at once.
import { exhausted, grown } from "./host";

/** Kernels work in whole vectors, so they may write this far past a block's end. */
const SLACK: usize = 16;
/** They may read this far past it. */
const MARGIN: u64 = 128;
/** The host holds addresses as signed integers. */
const CEILING: u64 = 0x7fff0000;
const POISON: u8 = 0xa5;
const GUARD_BYTES: usize = 16;
const GUARD: u64 = 0x5ca1ab1e5ca1ab1e;

let top: usize = (__heap_base + 15) & ~15;

export function mark(): usize {
  return top;
}

/** Returns uninitialised memory, aligned to 16 bytes. */
export function allocate(bytes: usize): usize {
  const block = top;
  const end = (<u64>block + bytes + SLACK + 15 + (ASC_NO_ASSERT ? 0 : GUARD_BYTES)) & ~15;
  if (end + MARGIN > (<u64>memory.size()) << 16) grow(end + MARGIN);
  top = <usize>end;
  if (!ASC_NO_ASSERT) guard(block);
  return block;
}

export function allocateFilled(bytes: usize, byte: i32): usize {
  const block = allocate(bytes);
  fill(block, bytes, byte);
  return block;
}

/** Faster than memory.fill on small blocks, which it may overrun into their slack. */
export function fill(block: usize, bytes: usize, byte: i32): void {
  const pattern = i8x16.splat(<i8>byte);
  for (let at = block, end = block + bytes; at < end; at += 16) v128.store(at, pattern);
}

export function release(marked: usize): void {
  if (!ASC_NO_ASSERT && marked < top) checkGuards(marked);
  top = marked;
}

function grow(end: u64): void {
  if (end > CEILING || memory.grow(<i32>(end >> 16) + 1 - memory.size()) < 0) exhausted();
  grown();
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
