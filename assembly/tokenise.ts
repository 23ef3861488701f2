// Reads a grid of tokens into up to three planes. The host says what a token means the first time
// that it appears, and a dictionary remembers it, so no genre's notation is known here.
import { Entry, entryFor, newEntry } from "./dictionary";
import { decode } from "./host";
import { allocate } from "./memory";
import { BAD_SHAPE, bytesEqual, startRows, tokenBytes, tokenKey, withinRows } from "./scan";

/** Asks the host about a token. A token of eight bytes or more is not remembered, as its key is not all of it. */
function learn(key: u64, notation: i32, start: usize, index: i32, answer: Entry): Entry {
  if (!decode(start, index, changetype<usize>(answer) + offsetof<Entry>("first")) || key >> 56 != 0) return answer;
  const entry = newEntry(key, notation);
  entry.first = answer.first;
  entry.second = answer.second;
  entry.third = answer.third;
  return entry;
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
  const answer = changetype<Entry>(allocate(offsetof<Entry>()));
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
      let entry = entryFor(key, notation);
      if (entry.owner == 0) {
        entry = learn(key, notation, start, before + <i32>popcnt(starts & (rest ^ (rest - 1))) - 1, answer);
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
