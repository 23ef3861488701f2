// On a large board a plan's columns would add up to hundreds of bytes a cell, and touching fresh memory costs more than
// filling it. So a column whose last reader has run hands its block on.

// With assertions on, every column does, so that the tests of small boards cover this.
/** The memory in use, in bytes, beyond which a plan takes the trouble. */
export const CROWDED: usize = ASC_NO_ASSERT ? 1 << 20 : 0;
/** The bytes of a column that is worth it. */
export const LARGE: usize = ASC_NO_ASSERT ? 1 << 16 : 0;
const POISON: u8 = 0xa5;


@unmanaged
class Block {
  column: usize;
  capacity: usize;
  /** The slots of the plan that holds it: a rule may run a check of its own. */
  owner: usize;
  /** The step that reads it last; 0 once it is spare. */
  lastStep: usize;
}

const MOST_BLOCKS = 256;
const first = memory.data(MOST_BLOCKS * offsetof<Block>(), 4);
/** Blocks are listed in the order of their addresses. */
let end = first;


@inline
export function hasBlocks(): bool {
  return end != first;
}

/** After a step. If `life` is not 0, its result is a column. */
export function passStep(step: usize, owner: usize, column: usize, life: usize): void {
  const bytes: usize = life == 0 ? 0 : load<usize>(column - 4) << 2;
  let lastStep: usize = life == 0 ? 0 : step + life;
  for (let at = first; at < end; at += offsetof<Block>()) {
    const block = changetype<Block>(at);
    if (lastStep != 0 && block.column == column) {
      block.owner = owner;
      block.lastStep = lastStep;
      lastStep = 0;
    } else if (block.owner == owner && block.lastStep <= step) {
      block.owner = block.lastStep = 0;
      if (!ASC_NO_ASSERT) memory.fill(block.column - 4, POISON, block.capacity + 4);
    }
  }
  if (lastStep == 0 || bytes < LARGE || end == first + MOST_BLOCKS * offsetof<Block>()) return;
  const block = changetype<Block>(end);
  block.column = column;
  block.capacity = bytes;
  block.owner = owner;
  block.lastStep = lastStep;
  end += offsetof<Block>();
}

/** The smallest spare block that is large enough, or 0. */
export function takeSpare(bytes: usize): usize {
  let best: usize = 0;
  for (let at = first; at < end; at += offsetof<Block>()) {
    const block = changetype<Block>(at);
    if (block.lastStep != 0 || block.capacity < bytes) continue;
    if (best == 0 || block.capacity < changetype<Block>(best).capacity) best = at;
  }
  if (best == 0) return 0;
  changetype<Block>(best).lastStep = usize.MAX_VALUE;
  return changetype<Block>(best).column;
}

/** The memory from `marked` on has been released. */
export function forgetBlocks(marked: usize): void {
  while (end > first && changetype<Block>(end - offsetof<Block>()).column >= marked) end -= offsetof<Block>();
}
