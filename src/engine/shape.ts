import type { Pointer } from "./kernels.js";
import { foreign } from "./machine.js";
import { ints, kernels } from "./memory.js";
import { Regions } from "./regions.js";

export interface Shape {
  /** The least of the eight rotated and mirrored ids, compared as strings. */
  canon: string;
  /** "<width>:<bits>": the bounding box row by row, 1 for filled. */
  id: string;
}

let bitStrings: string[] | undefined;

/** By the positions of the fields in assembly/bitmap.ts. */
export function rowOfBitmap(bitmap: Pointer, y: number): Pointer {
  return ints[(bitmap >> 2) + 3] + 8 * y * ints[(bitmap >> 2) + 2];
}

function idOf(bitmap: Pointer): string {
  bitStrings ??= Array.from({ length: 256 }, (_, byte) => [...byte.toString(2).padStart(8, "0")].reverse().join(""));
  const fields = bitmap >> 2;
  const width = ints[fields];
  let id = `${width}:`;
  for (let y = 0; y < ints[fields + 1]; y++) {
    const row = rowOfBitmap(bitmap, y) >> 2;
    for (let x = 0; x < width; x += 8) {
      const bits = bitStrings[(ints[row + (x >> 5)] >> x) & 255];
      id += x + 8 <= width ? bits : bits.slice(0, width - x);
    }
  }
  return id;
}

export function shapeOfBitmap(bitmap: Pointer): Shape {
  const width = ints[bitmap >> 2];
  const height = ints[(bitmap >> 2) + 1];
  const canonWidth = `${width}:` <= `${height}:` ? width : height;
  return { canon: idOf(kernels.canonicalBitmap(bitmap, canonWidth)), id: idOf(bitmap) };
}

/** A region's shape, as `shapeOf` gives it. Slower than the regions' own `congruent`, `identical` and `kind`. */
export function shapeOfRegion(regions: Regions, region: number): Shape {
  if (!(regions instanceof Regions)) throw foreign();
  return shapeOfBitmap(kernels.draw(regions.measured, regions.known(region)));
}
