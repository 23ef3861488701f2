// Remembers what the host has said of a token, or of the arguments of one of its pure functions.
import { lengthOf, newArray } from "./column";
import { compute } from "./host";
import { intAt, setInt } from "./memory";


@unmanaged
export class Entry {
  key: u64;
  /** The notation or function that the key belongs to; 0 in a free slot. */
  owner: i32;
  first: i32;
  second: i32;
  third: i32;
}

const SLOT_BITS = 13;
const SLOTS = 1 << SLOT_BITS;
const entries = memory.data(SLOTS * offsetof<Entry>(), 8);
let remembered = 0;

/** The entry for a key, or the free one in which it belongs. */
@inline
export function entryFor(key: u64, owner: i32): Entry {
  let slot = <i32>(((key + ((<u64>owner) << 40)) * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
  let entry = changetype<Entry>(entries + slot * offsetof<Entry>());
  while ((entry.key != key || entry.owner != owner) && entry.owner != 0) {
    slot = (slot + 1) & (SLOTS - 1);
    entry = changetype<Entry>(entries + slot * offsetof<Entry>());
  }
  return entry;
}

export function newEntry(key: u64, owner: i32): Entry {
  if (++remembered > SLOTS / 2) {
    memory.fill(entries, 0, SLOTS * offsetof<Entry>());
    remembered = 0;
  }
  const entry = entryFor(key, owner);
  entry.key = key;
  entry.owner = owner;
  return entry;
}

/** The value of the host's function `id` for each row of two columns. */
export function lookUp(id: i32, a: usize, b: usize): usize {
  const out = newArray(lengthOf(a), 2);
  for (let row = 0, end = lengthOf(a); row < end; row++) {
    const key = ((<u64>intAt(a, row)) & 0xffffffff) | ((<u64>intAt(b, row)) << 32);
    let entry = entryFor(key, id);
    if (entry.owner == 0) {
      const value = compute(id, intAt(a, row), intAt(b, row));
      entry = newEntry(key, id);
      entry.first = value;
    }
    setInt(out, row, entry.first);
  }
  return out;
}
