import type { Pointer } from "./kernels.js";
import { Links } from "./links.js";
import { Mask, type Grid } from "./mask.js";
import { bytes, ints, kernels } from "./memory.js";

/** The whole numbers of a plane, or any others that last for one check. */
export class Values {
  /** @internal */
  declare readonly grid: Grid;
  /** @internal */
  declare readonly pointer: Pointer;
  declare readonly length: number;
  /** @internal */
  declare readonly wide: boolean;
  declare private filledCells: Mask | undefined;

  /** @internal */
  constructor(grid: Grid, pointer: Pointer, length: number, wide: boolean) {
    this.grid = grid;
    this.pointer = pointer;
    this.length = length;
    this.wide = wide;
    this.filledCells = undefined;
  }

  at(index: number): number {
    return this.wide ? ints[(this.pointer >> 2) + index] : bytes[this.pointer + index];
  }

  /** For a rule's own tables, and for sections as they read. A rule never changes a plane. */
  set(index: number, value: number): void {
    if (index >>> 0 >= this.length) throw new RangeError(`index ${index} is not among ${this.length} values`);
    if (this.wide) ints[(this.pointer >> 2) + index] = value;
    else bytes[this.pointer + index] = value;
  }

  /** Whether every value is blank. */
  get isBlank(): boolean {
    return this.firstOutside(-1, this.wide ? -1 : 0) < 0;
  }

  /** @internal For a table: whether all its values from index `from` on lie within the limits. */
  allWithin(min: number, max: number, from: number): boolean {
    return kernels.firstIntOutside(this.pointer + 4 * from, this.length - from, min, Math.min(max, 0x3fffffff)) < 0;
  }

  /** The cells that are not blank. */
  filled(): Mask {
    return (this.filledCells ??= this.wide
      ? this.exact(kernels.selectInts(this.grid.pointer, this.pointer, -1, -1, 0))
      : this.among(0xfffe));
  }

  /** The cells whose value lies from `least` to `most`. */
  between(least: number, most = 0x3fffffff): Mask {
    if (!this.wide) return this.among((-1 << least) & ((2 << Math.min(most, 15)) - 1));
    return this.exact(kernels.selectInts(this.grid.pointer, this.pointer, least, most, 1));
  }

  /** For a plane of directions: the cells of `clues` that do not point at a cell of `targets`, right beside them. */
  aimedAway(clues: Mask, targets: Mask): Mask {
    return this.exact(kernels.aimedAway(this.grid.pointer, clues.pointer, this.pointer, targets.pointer));
  }

  /** For two planes of numbers: the cells where they agree. */
  equalTo(other: Values): Mask {
    return this.exact(kernels.selectEqual(this.grid.pointer, this.pointer, other.pointer, this.length));
  }

  /** For a plane of numbers: the neighbours that hold the same value, blank included. */
  equalNeighbours(): Links {
    const { grid, pointer, length } = this;
    const equalAt = (step: number): Mask =>
      this.exact(kernels.selectEqual(grid.pointer, pointer, pointer + 4 * step, length - step));
    return new Links(equalAt(1).and(grid.all.beside(1, 0)), equalAt(grid.cols));
  }

  /** For two planes of numbers: these, and the other's where these are blank. */
  over(other: Values): Values {
    return new Values(this.grid, kernels.overlay(this.pointer, other.pointer, this.length), this.length, true);
  }

  /** @internal The cells of a byte plane whose value has its bit in `valueBits`. */
  among(valueBits: number): Mask {
    return this.exact(kernels.selectBytes(this.grid.pointer, this.pointer, this.length, valueBits));
  }

  /** @internal The pairs of cells on the two sides of such edges. */
  across(valueBits: number): Links {
    const { cols, rows, pointer: grid } = this.grid;
    return new Links(
      this.exact(kernels.selectRightward(grid, this.pointer + (rows + 1) * cols + 1, cols + 1, valueBits)),
      this.exact(kernels.selectBytes(grid, this.pointer + cols, (rows - 1) * cols, valueBits)),
    );
  }

  /** @internal The pairs of corners at the two ends of such edges. */
  along(corners: Grid, valueBits: number): Links {
    const { cols, rows } = this.grid;
    const right = kernels.selectRightward(corners.pointer, this.pointer, cols, valueBits);
    const down = kernels.selectBytes(corners.pointer, this.pointer + (rows + 1) * cols, rows * (cols + 1), valueBits);
    return new Links(new Mask(corners, right, right), new Mask(corners, down, down));
  }

  /** @internal The index of the first value out of range, or -1. */
  firstOutside(min: number, max: number): number {
    return this.wide
      ? kernels.firstIntOutside(this.pointer, this.length, min, max)
      : kernels.firstByteAbove(this.pointer, this.length, max);
  }

  /** @internal */
  copyFrom(source: Uint8Array | Int32Array): void {
    if (this.wide) ints.set(source, this.pointer >> 2);
    else bytes.set(source, this.pointer);
  }

  /** @internal */
  copy(): Uint8Array | Int32Array {
    const start = this.wide ? this.pointer >> 2 : this.pointer;
    return (this.wide ? ints : bytes).slice(start, start + this.length);
  }

  /** @internal */
  clear(): void {
    bytes.fill(this.wide ? 255 : 0, this.pointer, this.pointer + this.length * (this.wide ? 4 : 1));
  }

  private exact(mask: Pointer): Mask {
    return new Mask(this.grid, mask, mask);
  }
}
