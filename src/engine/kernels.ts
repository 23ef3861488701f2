/** An address in the wasm memory. */
export type Pointer = number;

/** The exports of assembly/index.ts, where each is described. */
export interface Kernels {
  memory: WebAssembly.Memory;
  allocate(bytes: number): Pointer;
  fill(block: Pointer, bytes: number, byte: number): void;
  mark(): Pointer;
  release(marked: Pointer): void;
  newArray(length: number, shift: number): Pointer;
  newFilled(length: number, shift: number, pattern: number): Pointer;
  newGrid(cols: number, rows: number, kind: number): Pointer;

  apply(op: number, a: number, b: number, c: number, d: number, e: number): number;
  run(step: Pointer, slots: Pointer, results: Pointer, report: Pointer): Pointer;
  markPlace(report: Pointer, row: number, kind: number, count: number, place: number): void;
  markRegion(report: Pointer, row: number, measured: Pointer, region: number): void;

  firstByteAbove(source: Pointer, count: number, most: number): number;
  firstIntOutside(source: Pointer, count: number, least: number, most: number): number;
  paint(regions: Pointer, firstWord: number, wordCount: number, out: Pointer): void;

  lastRunOf(measured: Pointer, region: number): Pointer;
  congruent(measured: Pointer, a: number, b: number): number;
  coincide(measured: Pointer, a: number, b: number, turn: number): number;
  kindOf(measured: Pointer, region: number): number;
  draw(measured: Pointer, region: number): Pointer;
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
    wide: number,
    first: Pointer,
    second: Pointer,
    third: Pointer,
  ): Pointer;
}
