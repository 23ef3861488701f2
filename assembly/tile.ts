// A tile is an 8×8 picture in 64 bits: a byte for each row, with the leftmost cell lowest.

@inline
function swapBits(bits: u64, lower: u64, distance: u64): u64 {
  const differing = (bits ^ (bits >> distance)) & lower;
  return bits ^ differing ^ (differing << distance);
}


@inline
export function mirrorTile(tile: u64): u64 {
  return swapBits(swapBits(swapBits(tile, 0x5555555555555555, 1), 0x3333333333333333, 2), 0x0f0f0f0f0f0f0f0f, 4);
}


@inline
export function transposeTile(tile: u64): u64 {
  return swapBits(swapBits(swapBits(tile, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0x00000000f0f0f0f0, 28);
}


@inline
function leastFlip(tile: u64, width: i32, height: i32): u64 {
  const mirrored = mirrorTile(tile) >> (8 - width);
  const gap = <u64>((8 - height) << 3);
  return min(min(tile, mirrored), min(bswap(tile) >> gap, bswap(mirrored) >> gap));
}

/** The least of the eight orientations of a shape that touches the tile's top and left. */
export function canonicalTile(tile: u64, width: i32, height: i32): u64 {
  return min(leastFlip(tile, width, height), leastFlip(transposeTile(tile), height, width));
}
