/** An address in the wasm memory. */
export type Pointer = number;

/** The exports of assembly/index.ts, where each is described. */
export interface Kernels {
  memory: WebAssembly.Memory;
  allocate(bytes: number): Pointer;
  allocateFilled(bytes: number, byte: number): Pointer;
  fill(block: Pointer, bytes: number, byte: number): void;
  mark(): Pointer;
  release(marked: Pointer): void;

  newGrid(cols: number, rows: number): Pointer;
  emptyMask(grid: Pointer): Pointer;
  intersect(grid: Pointer, a: Pointer, b: Pointer): Pointer;
  unite(grid: Pointer, a: Pointer, b: Pointer): Pointer;
  subtract(grid: Pointer, a: Pointer, b: Pointer): Pointer;
  addTo(grid: Pointer, target: Pointer, added: Pointer): void;
  countCells(grid: Pointer, mask: Pointer): number;
  beside(grid: Pointer, mask: Pointer, dx: number, dy: number): Pointer;
  touching(grid: Pointer, mask: Pointer, right: Pointer, down: Pointer): Pointer;
  aimedAway(grid: Pointer, clues: Pointer, directions: Pointer, targets: Pointer): Pointer;
  sizeMismatches(regions: Pointer, clues: Pointer, directions: Pointer, numbers: Pointer): Pointer;
  withExits(grid: Pointer, right: Pointer, down: Pointer, patterns: number): Pointer;

  selectBytes(grid: Pointer, source: Pointer, count: number, values: number): Pointer;
  selectRightward(grid: Pointer, source: Pointer, stride: number, values: number): Pointer;
  selectInts(grid: Pointer, source: Pointer, least: number, most: number, inside: number): Pointer;
  selectEqual(grid: Pointer, a: Pointer, b: Pointer, count: number): Pointer;
  overlay(upper: Pointer, lower: Pointer, count: number): Pointer;
  firstByteAbove(source: Pointer, count: number, most: number): number;
  firstIntOutside(source: Pointer, count: number, least: number, most: number): number;

  label(grid: Pointer, members: Pointer, right: Pointer, down: Pointer, diagonal: number): Pointer;
  paint(regions: Pointer, firstWord: number, wordCount: number, out: Pointer): void;
  measure(regions: Pointer): Pointer;
  addRegion(regions: Pointer, region: number, mask: Pointer): void;
  tally(regions: Pointer, mask: Pointer): Pointer;
  selectRegions(regions: Pointer, counts: Pointer, least: number, most: number): Pointer;
  parts(outer: Pointer, inner: Pointer, within: Pointer): Pointer;
  repeats(regions: Pointer, values: Pointer, within: Pointer): Pointer;

  congruent(regions: Pointer, a: number, b: number): number;
  coincide(regions: Pointer, a: number, b: number, turn: number): number;
  kindOf(regions: Pointer, region: number): number;
  draw(regions: Pointer, region: number): Pointer;
  newBitmap(width: number, height: number): Pointer;
  canonicalBitmap(bitmap: Pointer, width: number): Pointer;

  readNames(at: Pointer, textEnd: Pointer, cols: number, rows: number, walls: Pointer): Pointer;
  readGrid(
    at: Pointer,
    textEnd: Pointer,
    cols: number,
    rows: number,
    stride: number,
    notation: number,
    blank: number,
    wide: number,
    first: Pointer,
    second: Pointer,
    third: Pointer,
  ): Pointer;
}
