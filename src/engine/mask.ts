import type { Size } from "../board/board.js";
import type { Pointer } from "./kernels.js";
import { ints, kernels } from "./memory.js";

/** A rectangle of cells, or of the corners between them. */
export class Grid implements Size {
  declare readonly cols: number;
  declare readonly rows: number;
  /** @internal */
  declare readonly pointer: Pointer;
  /** Every cell. */
  declare readonly all: Mask;

  /** @internal */
  constructor(cols: number, rows: number) {
    this.cols = cols;
    this.rows = rows;
    this.pointer = kernels.newGrid(cols, rows);
    const all = ints[this.pointer >> 2];
    this.all = new Mask(this, all, all);
  }

  /** A new mask of no cells, to `add` to. */
  emptyMask(): Mask {
    const pointer = kernels.emptyMask(this.pointer);
    return new Mask(this, pointer, pointer);
  }
}

/**
 * A set of cells. Under `conflicts` it has two bounds: its methods read the cells that are surely
 * in it, and `possible` adds those that may yet be. Under `check` the two are the same.
 */
export class Mask {
  declare readonly grid: Grid;
  /** @internal */
  declare readonly pointer: Pointer;
  /** @internal */
  declare readonly upper: Pointer;
  declare private upperMask: Mask | undefined;

  /** @internal */
  constructor(grid: Grid, pointer: Pointer, upper: Pointer) {
    this.grid = grid;
    this.pointer = pointer;
    this.upper = upper;
    this.upperMask = undefined;
  }

  /** The cells that are in the set in some way of finishing the board. */
  get possible(): Mask {
    if (this.upper === this.pointer) return this;
    return (this.upperMask ??= new Mask(this.grid, this.upper, this.upper));
  }

  /** The cells that are surely in the set, with no doubt about the others. */
  get sure(): Mask {
    return this.upper === this.pointer ? this : new Mask(this.grid, this.pointer, this.pointer);
  }

  /** The cells that may or may not end up in the set. */
  get undecided(): Mask {
    return this.possible.without(this.sure);
  }

  /** Whether no cell is in doubt. */
  get isDecided(): boolean {
    return this.upper === this.pointer || this.undecided.next(0) < 0;
  }

  /** The same sure cells, with others that are possible. */
  upTo(possible: Mask): Mask {
    return new Mask(this.grid, this.pointer, possible.upper);
  }

  /** False for -1, which stands for a cell off the board. */
  has(cell: number): boolean {
    return cell >= 0 && ((ints[(this.pointer >> 2) + (cell >> 5)] >> cell) & 1) === 1;
  }

  /** The first cell from `from` on, or -1: `for (let c = mask.next(0); c >= 0; c = mask.next(c + 1))`. */
  next(from: number): number {
    const base = this.pointer >> 2;
    let word = from >> 5;
    let bits = ints[base + word] & (-1 << from);
    if (bits === 0) {
      const last = (this.grid.cols * this.grid.rows) >> 5;
      do {
        if (++word > last) return -1;
        bits = ints[base + word];
      } while (bits === 0);
    }
    return (word << 5) + 31 - Math.clz32(bits & -bits);
  }

  count(): number {
    return kernels.countCells(this.grid.pointer, this.pointer);
  }

  /** The cells, ascending. */
  toArray(): number[] {
    const cells = [];
    for (let cell = this.next(0); cell >= 0; cell = this.next(cell + 1)) cells.push(cell);
    return cells;
  }

  /** Only for a mask from `Grid.emptyMask`: all others are shared. */
  add(cell: number): void {
    if (cell >>> 0 !== cell || cell >= this.grid.cols * this.grid.rows) {
      throw new RangeError(`index ${cell} is not on the board`);
    }
    ints[(this.pointer >> 2) + (cell >> 5)] |= 1 << cell;
  }

  and(other: Mask): Mask {
    const grid = this.grid.pointer;
    const sure = kernels.intersect(grid, this.pointer, other.pointer);
    return new Mask(this.grid, sure, this.isExactWith(other) ? sure : kernels.intersect(grid, this.upper, other.upper));
  }

  or(other: Mask): Mask {
    const grid = this.grid.pointer;
    const sure = kernels.unite(grid, this.pointer, other.pointer);
    return new Mask(this.grid, sure, this.isExactWith(other) ? sure : kernels.unite(grid, this.upper, other.upper));
  }

  without(other: Mask): Mask {
    const grid = this.grid.pointer;
    const sure = kernels.subtract(grid, this.pointer, other.upper);
    return new Mask(
      this.grid,
      sure,
      this.isExactWith(other) ? sure : kernels.subtract(grid, this.upper, other.pointer),
    );
  }

  not(): Mask {
    return this.grid.all.without(this);
  }

  /** The cells whose neighbour `dx` to the right and `dy` below, each -1, 0 or 1, is in this set. */
  beside(dx: number, dy: number): Mask {
    const grid = this.grid.pointer;
    const sure = kernels.beside(grid, this.pointer, dx, dy);
    return new Mask(this.grid, sure, this.upper === this.pointer ? sure : kernels.beside(grid, this.upper, dx, dy));
  }

  /** @internal The sure cells that share a side with another, unless `right` or `down` has the first of the two. */
  touching(right: Mask, down: Mask): Mask | undefined {
    const found = kernels.touching(this.grid.pointer, this.pointer, right.upper, down.upper);
    return found === 0 ? undefined : new Mask(this.grid, found, found);
  }

  private isExactWith(other: Mask): boolean {
    return this.upper === this.pointer && other.upper === other.pointer;
  }
}
