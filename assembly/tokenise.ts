// Reads a grid of tokens into up to three planes. The host says what a token means the first time
// that it appears, and a dictionary remembers it, so no genre's notation is known here.
import { decode } from "./host";
import { BAD_SHAPE, bytesEqual, startRows, tokenBytes, tokenKey, withinRows } from "./scan";


@unmanaged
class Entry {
  key: u64;
  notation: i32;
  first: i32;
  second: i32;
  third: i32;
}

const SLOT_BITS = 12;
const SLOTS = 1 << SLOT_BITS;
const dictionary = memory.data(SLOTS * offsetof<Entry>(), 8);
const passing = memory.data(offsetof<Entry>(), 8);
let remembered = 0;


@inline
function homeSlot(key: u64, notation: i32): i32 {
  return <i32>(((key + ((<u64>notation) << 32)) * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
}


@inline
function entryAt(slot: i32): Entry {
  return changetype<Entry>(dictionary + slot * offsetof<Entry>());
}

function lookUp(key: u64, notation: i32, start: usize, index: i32): Entry {
  if (remembered > SLOTS / 2) {
    memory.fill(dictionary, 0, SLOTS * offsetof<Entry>());
    remembered = 0;
  }
  let slot = homeSlot(key, notation);
  for (; entryAt(slot).key != 0; slot = (slot + 1) & (SLOTS - 1)) {
    if (entryAt(slot).key == key && entryAt(slot).notation == notation) return entryAt(slot);
  }
  const found = changetype<Entry>(passing);
  if (decode(start, index, passing + offsetof<Entry>("first")) && key >> 56 == 0) {
    found.key = key;
    found.notation = notation;
    memory.copy(changetype<usize>(entryAt(slot)), passing, offsetof<Entry>());
    remembered++;
  }
  return found;
}


@inline
function put(plane: usize, wide: i32, index: i32, value: i32): void {
  if (wide) store<i32>(plane + (index << 2), value);
  else store<u8>(plane + index, value);
}

/**
 * Returns the position after the grid. Rows are stored `stride` values apart. The planes must be
 * blank already, as the one-byte token `blank` is skipped. A plane is 0 if unused, and holds i32
 * values if its bit in `wide` is set.
 */
export function readGrid(
  at: usize,
  textEnd: usize,
  cols: i32,
  rowCount: i32,
  stride: i32,
  notation: i32,
  blank: i32,
  wide: i32,
  first: usize,
  second: usize,
  third: usize,
): usize {
  const rows = startRows(cols, rowCount);
  const gap = stride - cols;
  let carry: u64 = 0;
  for (let before = 0; at < textEnd; at += 64) {
    const inToken = tokenBytes(at);
    const starts = withinRows(rows, at, inToken & ~((inToken << 1) | carry), before);
    if (rows.broken) break;
    carry = inToken >> 63;
    const singles = starts & (~inToken >> 1);
    let rest = starts & ~(singles & bytesEqual(at, i8x16.splat(<i8>blank)));
    while (rest != 0) {
      const start = at + <usize>ctz(rest);
      // A token of one byte is stored together with all its repeats in the window.
      let alike = rest & -rest;
      let key = <u64>load<u8>(start);
      if (alike & singles) alike = rest & singles & bytesEqual(at, i8x16.splat(<i8>key));
      else key = tokenKey(start);
      let entry = entryAt(homeSlot(key, notation));
      if (entry.key != key || entry.notation != notation) {
        entry = lookUp(key, notation, start, before + <i32>popcnt(starts & (rest ^ (rest - 1))) - 1);
      }
      rest ^= alike;
      do {
        let index = before + <i32>popcnt(starts & ~alike & (alike - 1));
        assert(index < rows.total);
        if (gap != 0) index += (<u32>index / cols) * gap;
        put(first, wide & 1, index, entry.first);
        if (second != 0) {
          put(second, wide & 2, index, entry.second);
          if (third != 0) put(third, wide & 4, index, entry.third);
        }
        alike &= alike - 1;
      } while (alike != 0);
    }
    if (rows.end != BAD_SHAPE) return rows.end;
    before += <i32>popcnt(starts);
  }
  return BAD_SHAPE;
}
