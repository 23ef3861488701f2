// A tile is an 8×8 picture in 64 bits: a byte for each row, with the leftmost cell lowest.

@inline
function swapBits(bits: u64, lower: u64, distance: u64): u64 {
  const differing = (bits ^ (bits >> distance)) & lower;
  return bits ^ differing ^ (differing << distance);
}

export function mirrorTile(tile: u64): u64 {
  return swapBits(swapBits(swapBits(tile, 0x5555555555555555, 1), 0x3333333333333333, 2), 0x0f0f0f0f0f0f0f0f, 4);
}

export function transposeTile(tile: u64): u64 {
  return swapBits(swapBits(swapBits(tile, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0x00000000f0f0f0f0, 28);
}

function leastFlip(tile: u64, width: i32, height: i32): u64 {
  const mirrored = mirrorTile(tile) >> (8 - width);
  const gap = <u64>((8 - height) << 3);
  return min(min(tile, mirrored), min(bswap(tile) >> gap, bswap(mirrored) >> gap));
}

/** The least of the eight orientations of a shape that touches the tile's top and left. */
export function canonicalTile(tile: u64, width: i32, height: i32): u64 {
  return min(leastFlip(tile, width, height), leastFlip(transposeTile(tile), height, width));
}

/** Whether some orientation of a shape is the tile `other`, which is `width` by `height`. Both touch the top and left. */
@inline
export function matchesTile(tile: u64, other: u64, width: i32, height: i32): bool {
  // A flip moves a shape to the far side of the tile, so `other` goes there to meet it.
  const turns = i64x2(tile, transposeTile(tile));
  const reversed = i8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const nibble = i8x16.splat(15);
  const mirrored = v128.or(
    i16x8.shl(v128.swizzle(reversed, v128.and(turns, nibble)), 4),
    v128.swizzle(reversed, v128.and(i16x8.shr_u(turns, 4), nibble)),
  );
  const upright = i64x2.splat(other);
  const low = i64x2.splat(other << ((8 - height) << 3));
  const upended = v128.shuffle<u8>(low, low, 7, 6, 5, 4, 3, 2, 1, 0, 7, 6, 5, 4, 3, 2, 1, 0);
  const unmirrored = v128.or(i64x2.eq(turns, upright), i64x2.eq(turns, upended));
  const gap = 8 - width;
  return v128.any_true(
    v128.or(
      unmirrored,
      v128.or(i64x2.eq(mirrored, i64x2.shl(upright, gap)), i64x2.eq(mirrored, i64x2.shl(upended, gap))),
    ),
  );
}
