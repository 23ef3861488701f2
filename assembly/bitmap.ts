// Pictures of any size, turned and compared by whole words. Each row starts a new word.
import { setWord, wordAt } from "./grid";
import { allocate, allocateFilled } from "./memory";
import { mirrorTile, transposeTile } from "./tile";

/** The host reads these fields by position. */
@unmanaged
export class Bitmap {
  width: i32;
  height: i32;
  rowWords: i32;
  bits: usize;
}

export function newBitmap(width: i32, height: i32): Bitmap {
  const bitmap = changetype<Bitmap>(allocate(offsetof<Bitmap>()));
  bitmap.width = width;
  bitmap.height = height;
  bitmap.rowWords = (width + 63) >> 6;
  bitmap.bits = allocateFilled((bitmap.rowWords * height) << 3, 0);
  return bitmap;
}

export function rowAt(bitmap: Bitmap, y: i32): usize {
  assert(y >= 0 && y < bitmap.height);
  return bitmap.bits + ((y * bitmap.rowWords) << 3);
}

/** Swaps left and right, or top and bottom. */
function flip(source: Bitmap, sideways: bool): Bitmap {
  const out = newBitmap(source.width, source.height);
  const last = source.rowWords - 1;
  const padding = -source.width & 63;
  for (let y = 0; y < source.height; y++) {
    const from = rowAt(source, sideways ? y : source.height - 1 - y);
    for (let w = 0; w <= last; w++) {
      let bits = wordAt(from, w);
      if (sideways) {
        const before = w < last ? wordAt(from, last - w - 1) : 0;
        bits = bswap(mirrorTile((wordAt(from, last - w) << padding) | ((before >> 1) >> (63 - padding))));
      }
      setWord(rowAt(out, y), w, bits);
    }
  }
  return out;
}

function transpose(source: Bitmap): Bitmap {
  const out = newBitmap(source.height, source.width);
  for (let y = 0; y < source.height; y += 8) {
    const tileRows = min(source.height - y, 8);
    for (let x = 0; x < source.width; x += 8) {
      let tile: u64 = 0;
      for (let i = 0; i < tileRows; i++) tile |= (<u64>load<u8>(rowAt(source, y + i) + (x >> 3))) << (i << 3);
      tile = transposeTile(tile);
      for (let i = 0; tile != 0; i++, tile >>= 8) store<u8>(rowAt(out, x + i) + (y >> 3), <u8>tile);
    }
  }
  return out;
}

/** Orders two bitmaps of one size as their bit strings: negative, zero or positive. */
export function compareBitmaps(a: Bitmap, b: Bitmap): i32 {
  assert(a.width == b.width && a.height == b.height);
  for (let w = 0, words = a.rowWords * a.height; w < words; w++) {
    const differing = wordAt(a.bits, w) ^ wordAt(b.bits, w);
    if (differing != 0) return wordAt(a.bits, w) & differing & -differing ? 1 : -1;
  }
  return 0;
}

function lesser(a: Bitmap, b: Bitmap): Bitmap {
  return compareBitmaps(a, b) <= 0 ? a : b;
}

function leastFlip(bitmap: Bitmap): Bitmap {
  const mirrored = flip(bitmap, true);
  return lesser(lesser(bitmap, mirrored), lesser(flip(bitmap, false), flip(mirrored, false)));
}

/** The least bit string among the orientations that are `width` wide. */
export function canonicalBitmap(bitmap: Bitmap, width: i32): Bitmap {
  if (bitmap.height != width) return leastFlip(bitmap);
  const turned = leastFlip(transpose(bitmap));
  return bitmap.width == width ? lesser(turned, leastFlip(bitmap)) : turned;
}
