import { op, requireBoard, word, type Operand } from "./machine.js";
import type { Grid } from "./mask.js";
import { ints, kernels, newDictionaryOwner } from "./memory.js";
import * as Op from "./ops.js";

/** A column, or one number for all its rows. */
export type Term = Column | number;

/** How the values of several rows become one. */
export type Fold = "sum" | "product" | "min" | "max";

const FOLDS = { sum: Op.ADD, product: Op.TIMES, min: Op.MIN, max: Op.MAX };

/** Whole numbers, one for each of some places. A truth is -1 or 0. A cell or a region is an index from 0, or -1 for none. */
export class Column {
  /** @internal */
  declare readonly pointer: Operand;
  /** @internal */
  declare readonly length: Operand;
  /** @internal For a column of cells or corners: which. */
  declare readonly grid: Grid | undefined;

  /** @internal */
  constructor(pointer: Operand, length = word(pointer, -1), grid?: Grid) {
    this.pointer = pointer;
    this.length = length;
    this.grid = grid;
  }

  /** @internal */
  static from(length: number, valueAt: (row: number) => number | boolean): Column {
    requireBoard();
    const pointer = kernels.newArray(length, 2);
    for (let row = 0; row < length; row++) {
      const value = valueAt(row);
      ints[(pointer >> 2) + row] = value === true ? -1 : +value;
    }
    return new Column(pointer);
  }

  /** @internal */
  static indices(length: Operand): Column {
    return new Column(op(Op.INDICES, length), length);
  }

  /** @internal */
  read(row: number): number {
    return ints[(this.pointer >> 2) + row];
  }

  /** The sum of some columns, row by row. */
  static sum(columns: readonly Column[]): Column {
    return columns.reduce((total, next) => total.plus(next));
  }

  plus(other: Term): Column {
    return this.combine(Op.ADD, other);
  }

  minus(other: Term): Column {
    return this.combine(Op.MINUS, other);
  }

  times(other: Term): Column {
    return this.combine(Op.TIMES, other);
  }

  min(other: Term): Column {
    return this.combine(Op.MIN, other);
  }

  max(other: Term): Column {
    return this.combine(Op.MAX, other);
  }

  equals(other: Term): Column {
    return this.combine(Op.EQUAL, other);
  }

  differs(other: Term): Column {
    return this.combine(Op.UNEQUAL, other);
  }

  above(other: Term): Column {
    return this.combine(Op.ABOVE, other);
  }

  below(other: Term): Column {
    return this.combine(Op.BELOW, other);
  }

  /** Bit by bit, as are `or` and `without`. Without `other`, the same column. */
  and(other: Term | undefined): Column {
    return other === undefined ? this : this.combine(Op.AND, other);
  }

  or(other: Term): Column {
    return this.combine(Op.OR, other);
  }

  without(other: Term): Column {
    return this.combine(Op.AND_NOT, other);
  }

  /** For truths: `yes` where they hold, and `no` elsewhere. */
  choose(yes: Term, no: Term): Column {
    const areScalars = +!(yes instanceof Column) + 2 * +!(no instanceof Column);
    const chosen = op(Op.CHOOSE, this.pointer, this.operandOf(yes), this.operandOf(no), areScalars);
    return new Column(chosen, this.length, (yes as Column).grid);
  }

  /** The values in the rows that another column names, and `fallback` where it names none. */
  at(rows: Column, fallback = -1): Column {
    return new Column(op(Op.GATHER, this.pointer, 1, rows.pointer, fallback), rows.length, this.grid);
  }

  /** @internal */
  combine(kind: number, other: Term): Column {
    return this.alike(op(Op.COMBINE, kind, this.pointer, this.operandOf(other), +!(other instanceof Column)));
  }

  /** @internal Whether any row is not 0. */
  any(): Operand {
    return op(Op.ANY, this.pointer);
  }

  /** @internal */
  total(fold: Fold, initial: number): Operand {
    return op(Op.TOTAL, FOLDS[fold], this.pointer, initial);
  }

  /** @internal Folds each value into the one of `length` rows that `groups` names for it. */
  grouped(fold: Fold, groups: Column, length: Operand, initial: number): Column {
    return new Column(op(Op.GROUP, FOLDS[fold], this.pointer, this.operandOf(groups), length, initial), length);
  }

  /** @internal A copy with other values in some rows. */
  put(rows: Column, values: Column): Column {
    return this.alike(op(Op.PUT, this.pointer, rows.pointer, rows.operandOf(values)));
  }

  /** @internal For each row of `among`, the first that agrees with it in both columns. For the others, themselves. */
  firstAlike(second: Column, among?: Column): Column {
    return this.alike(op(Op.FIRST_ALIKE, this.pointer, this.operandOf(second), this.operandOf(among ?? 0)));
  }

  /** @internal For a row for each node, naming the first that is connected to it: the same once more pairs are joined. */
  joined(from: Column, to: Column): Column {
    return this.alike(op(Op.JOIN, this.pointer, from.pointer, from.operandOf(to)));
  }

  /** @internal The same numbers, as points of a grid. */
  on(grid: Grid): Column {
    return new Column(this.pointer, this.length, grid);
  }

  /** @internal For cells: the next in a `Direction`. */
  step(directions: Term): Column {
    const isScalar = +!(directions instanceof Column);
    const cells = op(Op.STEP, this.grid!.pointer, this.pointer, this.operandOf(directions), isScalar);
    return new Column(cells, this.length, this.grid);
  }

  /** @internal The result of an operation, with the rows of this column. */
  alike(pointer: Operand): Column {
    return new Column(pointer, this.length);
  }

  /** @internal */
  operandOf(term: Term): Operand {
    if (!(term instanceof Column)) return term;
    if (term.length === this.length) return term.pointer;
    throw new TypeError("these columns are of different places");
  }
}

/** Turns a pure function into one of columns. It is called once for each pair of arguments, and then looked up. */
export function tabulated(compute: (a: number, b: number) => number): (a: Column, b?: Column) => Column {
  let id = 0;
  return (a, b = a) => a.alike(op(Op.LOOK_UP, (id ||= newDictionaryOwner(compute)), a.pointer, a.operandOf(b)));
}
