import { isWide, type Plane } from "../board/board.js";
import { Column } from "./column.js";
import { Links } from "./links.js";
import { foreign, known, op, word, type Operand } from "./machine.js";
import { Mask, type Grid } from "./mask.js";
import { bytes, ints, kernels } from "./memory.js";
import * as Op from "./ops.js";

/** Differences between values within this of 0 do not overflow. */
const WIDEST = 0x3fffffff;

/** What some values are, besides where they lie in memory. */
export interface Storage extends Pick<Plane, "storage" | "min"> {
  /** For errors. */
  readonly name: string;
  readonly on: string;
  /** By default -1 for wide values, and 0 for bytes. */
  readonly blank?: number;
  /** "answer" if the player may yet fill the blanks. */
  readonly role?: string;
}

const clamped = (limit: number, least: number, most: number): number => Math.min(Math.max(limit, least), most);

/** The whole numbers of a plane, or any others that last for one check. */
export class Values {
  /** @internal */
  declare readonly grid: Grid;
  /** @internal */
  declare readonly pointer: Operand;
  declare private readonly count: Operand;
  /** @internal */
  declare readonly wide: boolean;
  /** @internal */
  declare readonly blank: number;
  /** @internal Unless this is absent or not 0, every value may yet change. */
  declare readonly isSettled: Operand | undefined;
  declare private readonly storage: Storage;
  declare private filledCells: Mask | undefined;

  /** @internal */
  constructor(grid: Grid, pointer: Operand, storage: Storage, isSettled?: Operand) {
    this.grid = grid;
    this.pointer = pointer;
    this.count = word(pointer, -1);
    this.wide = isWide(storage);
    this.blank = storage.blank ?? (this.wide ? -1 : 0);
    this.isSettled = isSettled;
    this.storage = storage;
    this.filledCells = undefined;
  }

  get length(): number {
    return known(this.count);
  }

  /** Blank for an index off the board, such as -1. */
  at(index: number): number {
    if (!(index >= 0 && index < this.length)) return this.blank;
    return this.wide ? ints[(this.pointer >> 2) + index] : bytes[this.pointer + index];
  }

  /** For a rule's own tables, and for sections as they read. A rule never changes a plane. */
  set(index: number, value: number): void {
    if (index >>> 0 >= this.length) throw new RangeError(`index ${index} is not among ${this.length} values`);
    if (this.wide) ints[(this.pointer >> 2) + index] = value;
    else bytes[this.pointer + index] = value;
    this.forget();
  }

  /** @internal The values have changed. */
  forget(): void {
    this.filledCells = undefined;
  }

  /** Whether every value is blank. */
  get isBlank(): boolean {
    return this.firstOutside(this.blank, this.blank) < 0;
  }

  /** The cells that are not blank. */
  filled(): Mask {
    return (this.filledCells ??= this.wide ? this.select(Op.SELECT_INTS, this.blank, this.blank) : this.among(0xfffe));
  }

  /** The cells whose value lies from `least` to `most`. */
  between(least: number, most = WIDEST): Mask {
    if (this.wide)
      return this.select(Op.SELECT_INTS, clamped(least, -WIDEST, WIDEST), clamped(most, -WIDEST, WIDEST), 1);
    return this.among((-1 << clamped(least, 0, 16)) & ((1 << clamped(most + 1, 0, 16)) - 1));
  }

  /** For a plane of directions: the cells of `clues` that do not point at a cell of `targets`, right beside them. */
  aimedAway(clues: Mask, targets: Mask): Mask {
    const cells = clues.list();
    return this.grid.maskOf(cells, targets.at(cells.step(this.atCells(cells))).equals(0));
  }

  /** The cells where both hold the same value, or both are blank. */
  equalTo(other: Values): Mask {
    this.grid.operandOf(other);
    return new Mask(this.grid, op(Op.SELECT_EQUAL, this.grid.pointer, this.numbers().pointer, other.numbers().pointer));
  }

  /** The neighbours that hold the same value, blank included. */
  equalNeighbours(): Links {
    const { grid } = this;
    const { pointer } = this.column();
    const equalAt = (offset: Operand): Mask =>
      new Mask(grid, op(Op.SELECT_EQUAL, grid.pointer, pointer, pointer, offset));
    return new Links(equalAt(1).and(Links.within(grid.all).right), equalAt(grid.width));
  }

  /** These values, and the other's where these are blank. */
  over(other: Values): Values {
    if (!(other instanceof Values)) throw foreign();
    const merged = this.numbers().combine(Op.UNLESS_BLANK, other.numbers());
    const blank = this.blank | other.blank;
    const storage = {
      name: this.storage.name,
      on: "cells",
      min: -1,
      blank,
      role: (this.isOpen ? this : other).storage.role,
    };
    return new Values(this.grid, (blank ? merged : merged.max(0)).pointer, storage);
  }

  /** @internal */
  get isOpen(): boolean {
    return this.storage.role === "answer";
  }

  /** @internal Others for the same cells. */
  replaced({ pointer }: Column, isSettled?: Operand): Values {
    return new Values(
      this.grid,
      pointer,
      { name: this.storage.name, on: "cells", min: -1, blank: this.blank },
      isSettled,
    );
  }

  /** @internal A row for each cell. */
  column(): Column {
    const pointer = this.on("cells");
    return new Column(this.wide ? pointer : op(Op.WIDEN, pointer), this.grid.area);
  }

  /** @internal The values of a column of cells, and blank for none. */
  atCells(cells: Column): Column {
    return cells.alike(op(Op.GATHER, this.on("cells"), +this.wide, this.grid.operandOf(cells), this.blank));
  }

  /** @internal The cells of a byte plane whose value has its bit in `valueBits`. */
  among(valueBits: number): Mask {
    this.requireBytes();
    return this.select(Op.SELECT_BYTES, valueBits);
  }

  /** @internal The pairs of cells on the two sides of such edges or, given the corners, the pairs of those at their ends. */
  links(valueBits: number, grid = this.grid): Links {
    this.requireBytes();
    const half = (isRight: number): Mask =>
      new Mask(grid, op(Op.SELECT_EDGES, grid.pointer, this.on("edges"), valueBits, isRight, +(grid !== this.grid)));
    return new Links(half(1), half(0));
  }

  /** @internal The same as pairs of the surround, so with the edges of the frame. */
  linksThroughFrame(valueBits: number, surround: Grid): Links {
    this.requireBytes();
    const { width, height, area } = this.grid;
    const half = (edges: Operand, isRight: number): Mask => {
      const grid = op(Op.NEW_GRID, width, height, isRight, 1 - isRight);
      const found = op(Op.SELECT_BYTES, grid, edges, valueBits);
      return new Mask(surround, op(Op.EMBED, grid, found, surround.pointer, isRight ? surround.width : 1));
    };
    return new Links(half(op(Op.PLUS, this.on("edges"), area, width), 1), half(this.pointer, 0));
  }

  /** @internal The value of a plane on the board. */
  single(): Operand {
    if (this.wide) return word(this.on("board"), 0);
    return word(op(Op.WIDEN, this.on("board")), 0);
  }

  /** @internal The index of the first value out of range, or -1. */
  firstOutside(min: number, max: number): number {
    return firstOutside(this.pointer, this.length, this.wide, min, max);
  }

  /** @internal */
  copy(): Uint8Array | Int32Array {
    const start = this.wide ? this.pointer >> 2 : this.pointer;
    return (this.wide ? ints : bytes).slice(start, start + this.length);
  }

  /** @internal A row for each cell, with -1 for blank. */
  numbers(): Column {
    const column = this.column();
    return this.blank === -1 ? column : column.or(column.equals(0));
  }

  private select(code: number, c: Operand, d = 0, e = 0): Mask {
    const { grid, isSettled } = this;
    const found = new Mask(grid, op(code, grid.pointer, this.on("cells"), c, d, e));
    return isSettled === undefined ? found : found.orUnless(isSettled, grid.emptyMask().upTo(grid.all));
  }

  private on(place: string): Operand {
    const { name, on } = this.storage;
    // Corners and the outside have grids of their own, whose points serve as cells.
    if (on === place || (place === "cells" && (on === "corners" || on === "outside"))) return this.pointer;
    throw new TypeError(`this needs values on ${place}, but those of ${name} lie on ${on}`);
  }

  private requireBytes(): void {
    if (this.wide) throw new TypeError(`this needs a plane of marks, but ${this.storage.name} holds numbers`);
  }
}

export function firstOutside(address: number, length: number, wide: boolean, min: number, max: number): number {
  return wide ? kernels.firstIntOutside(address, length, min, max) : kernels.firstByteAbove(address, length, max);
}
