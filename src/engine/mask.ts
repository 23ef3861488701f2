import type { Size } from "../board/board.js";
import { Column } from "./column.js";
import { forcing, joinedForcing, type Forcing } from "./forcing.js";
import { foreign, known, op, word, type Operand } from "./machine.js";
import { ints } from "./memory.js";
import * as Op from "./ops.js";

/** A rectangle of points: the cells, the corners between them, or the places outside the grid. */
export class Grid implements Size {
  /** @internal */
  declare readonly width: Operand;
  /** @internal */
  declare readonly height: Operand;
  /** @internal */
  declare readonly pointer: Operand;
  /** Every cell. */
  declare readonly all: Mask;

  /** @internal By the positions of the fields in assembly/grid.ts. */
  constructor(pointer: Operand) {
    this.width = word(pointer, 2);
    this.height = word(pointer, 3);
    this.pointer = pointer;
    this.all = new Mask(this, word(pointer, 0));
  }

  get cols(): number {
    return known(this.width);
  }

  get rows(): number {
    return known(this.height);
  }

  /** @internal How many points it has. */
  get area(): Operand {
    return word(this.pointer, 4);
  }

  /** @internal A grid with three by three points for each of these. No report can mark its points. */
  thirds(): Grid {
    const [width, height] = [this.width, this.height].map((length) => op(Op.PLUS, length, length, length));
    return new Grid(op(Op.NEW_GRID, width, height, 0, 0, Op.CELLS));
  }

  /** A new mask of no cells, to `add` to. */
  emptyMask(): Mask {
    return new Mask(this, op(Op.EMPTY_MASK, this.pointer));
  }

  /** @internal The cells of a column, or of some of its rows. */
  maskOf(cells: Column, among?: Column): Mask {
    return new Mask(this, op(Op.SCATTER_BITS, this.pointer, this.operandOf(cells), cells.operandOf(among ?? 0)));
  }

  /** @internal The points whose row in a column of truths holds. */
  maskWhere(truths: Column): Mask {
    return new Mask(this, op(Op.SELECT_INTS, this.pointer, truths.pointer));
  }

  /** @internal The address of something that must lie on this grid. */
  operandOf(thing: { readonly grid: Grid | undefined; readonly pointer: Operand }): Operand {
    if (thing.grid === this) return thing.pointer;
    throw new TypeError("these lie on different grids: cells, corners and the outside do not combine");
  }
}

/**
 * A set of cells. Under `conflicts` it has two bounds: its methods read the cells that are surely
 * in it, and `possible` adds those that may yet be. Under `check` the two are the same.
 */
export class Mask {
  declare readonly grid: Grid;
  /** @internal */
  declare readonly pointer: Operand;
  /** @internal */
  declare readonly upper: Operand;
  /** @internal Only while the rules make the marks that they force. */
  declare readonly forcing: Forcing | undefined;
  declare private upperMask: Mask | undefined;

  /** @internal */
  constructor(grid: Grid, pointer: Operand, upper = pointer, force?: Forcing) {
    this.grid = grid;
    this.pointer = pointer;
    this.upper = upper;
    this.forcing = force;
    this.upperMask = undefined;
  }

  /** The cells that are in the set in some way of finishing the board. */
  get possible(): Mask {
    return this.isExact ? this : (this.upperMask ??= new Mask(this.grid, this.upper));
  }

  /** The cells that are surely in the set, with no doubt about the others. */
  get sure(): Mask {
    return this.isExact ? this : new Mask(this.grid, this.pointer);
  }

  /** The cells that may or may not end up in the set. */
  get undecided(): Mask {
    return this.possible.without(this.sure);
  }

  /** Whether no cell is in doubt. */
  get isDecided(): boolean {
    return this.isExact || this.undecided.next(0) < 0;
  }

  /** @internal Whether it has one bound only. */
  get isExact(): boolean {
    return this.upper === this.pointer;
  }

  /** The same sure cells, with others that are possible. */
  upTo(possible: Mask): Mask {
    this.grid.operandOf(possible);
    return new Mask(this.grid, this.pointer, possible.upper);
  }

  /** False for a cell off the board, such as -1. */
  has(cell: number): boolean {
    const { width, height } = this.grid;
    return cell >= 0 && cell < known(width) * height && ((ints[(this.pointer >> 2) + (cell >> 5)] >> cell) & 1) === 1;
  }

  /** The first cell from `from` on, or -1: `for (let c = mask.next(0); c >= 0; c = mask.next(c + 1))`. */
  next(from: number): number {
    const cells = this.grid.cols * this.grid.rows;
    if (!(from < cells)) return -1;
    if (from < 0) from = 0;
    const base = this.pointer >> 2;
    let index = from >> 5;
    let bits = ints[base + index] & (-1 << from);
    while (bits === 0) {
      if (++index > cells >> 5) return -1;
      bits = ints[base + index];
    }
    return (index << 5) + 31 - Math.clz32(bits & -bits);
  }

  count(): number {
    return known(this.size);
  }

  /** @internal */
  get size(): Operand {
    return op(Op.COUNT_CELLS, this.grid.pointer, this.pointer);
  }

  /** The cells, ascending. */
  toArray(): number[] {
    return bitsAt(this.pointer, this.grid.cols * this.grid.rows);
  }

  /** Only for a mask from `Grid.emptyMask`: all others are shared. */
  add(cell: number): void {
    ints[(this.pointer >> 2) + (onBoard(cell, this.grid.cols * this.grid.rows) >> 5)] |= 1 << cell;
  }

  and(other: Mask): Mask {
    return this.join(Op.INTERSECT, other, other.pointer, other.upper);
  }

  or(other: Mask): Mask {
    return this.join(Op.UNITE, other, other.pointer, other.upper);
  }

  without(other: Mask): Mask {
    return this.join(Op.SUBTRACT, other, other.upper, other.pointer);
  }

  not(): Mask {
    return this.grid.all.without(this);
  }

  /** The cells whose neighbour `dx` to the right and `dy` below, each -1, 0 or 1, is in this set. */
  beside(dx: number, dy: number): Mask {
    if (!(dx * dx <= 1 && dy * dy <= 1)) throw new RangeError(`a neighbour is at most 1 away, not at ${dx}, ${dy}`);
    const moved = this.transformed(Op.BESIDE, dx, dy);
    const force = this.forcing;
    return force
      ? moved.forcedBy(forcing(force.writes, (points, isIn) => force(points.beside(-dx, -dy), isIn)))
      : moved;
  }

  /** @internal */
  forcedBy(force: Forcing | undefined): Mask {
    return new Mask(this.grid, this.pointer, this.upper, force);
  }

  /** @internal Says that the undecided ones of some points are in the set, or out of it, in every correct answer. */
  force(points: Mask, isIn: boolean): void {
    this.forcing?.(points.sure.and(this.undecided), isIn);
  }

  /** @internal An operation on each bound. It must give no fewer cells for more. */
  transformed(code: number, c: Operand, d = 0, target = this.grid): Mask {
    const sure = op(code, this.grid.pointer, this.pointer, c, d);
    return new Mask(target, sure, this.isExact ? sure : op(code, this.grid.pointer, this.upper, c, d));
  }

  /** @internal This mask if `test` is not 0, and else the other. */
  orUnless(test: Operand, other: Mask): Mask {
    const sure = op(Op.PICK, test, this.pointer, this.grid.operandOf(other));
    return new Mask(this.grid, sure, op(Op.PICK, test, this.upper, other.upper));
  }

  /** @internal Whether it surely has a cell. */
  any(): Operand {
    return op(Op.HAS_CELLS, this.grid.pointer, this.pointer);
  }

  /** @internal The sure cells, ascending. */
  list(): Column {
    return new Column(op(Op.LIST_CELLS, this.grid.pointer, this.pointer), undefined, this.grid);
  }

  /** @internal For a column of cells, whether each is surely in the set. */
  at(cells: Column): Column {
    return cells.alike(op(Op.GATHER_BITS, this.grid.pointer, this.pointer, this.grid.operandOf(cells)));
  }

  private join(code: number, other: Mask, forSure: Operand, forPossible: Operand): Mask {
    const { grid } = this;
    if (!(other instanceof Mask)) throw foreign();
    grid.operandOf(other);
    const sure = op(code, grid.pointer, this.pointer, forSure);
    if (this.isExact && other.isExact) return new Mask(grid, sure);
    const force = this.forcing || other.forcing ? joinedForcing(code, this, other) : undefined;
    return new Mask(grid, sure, op(code, grid.pointer, this.upper, forPossible), force);
  }
}

export function onBoard(index: number, length: number): number {
  if (index >>> 0 === index && index < length) return index;
  throw new RangeError(`index ${index} is not on the board`);
}

/** The indices of the set bits at an address. */
export function bitsAt(address: number, length: number): number[] {
  const found = [];
  const words = ints;
  for (let first = 0, index = address >> 2; first < length; first += 32, index++) {
    for (let rest = words[index]; rest !== 0; rest &= rest - 1) found.push(first + 31 - Math.clz32(rest & -rest));
  }
  return found;
}
