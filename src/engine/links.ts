import { Direction } from "../board/board.js";
import type { Column } from "./column.js";
import { forcing } from "./forcing.js";
import { foreign, op } from "./machine.js";
import { Mask, type Grid } from "./mask.js";
import * as Op from "./ops.js";

/** Sets of the ways in which links leave a cell, for `Links.withExits`. Join them with `|`. */
export const Exits = {
  none: 0x0001,
  one: 0x0116,
  straight: 0x1008,
  turn: 0x0660,
  three: 0x6880,
  four: 0x8000,
  /** Straight or turning. */
  two: 0x1668,
  /** Three or four. */
  fork: 0xe880,
  any: 0xfffe,
  /** Two or more: a line does not end there. */
  through: 0xfee8,
} as const;

/**
 * A set of pairs of neighbouring cells: joined cells, the two sides of walls, or the steps of
 * lines. Each pair is held at its left or upper cell. It has two bounds, as a `Mask` does.
 */
export class Links {
  declare readonly right: Mask;
  declare readonly down: Mask;

  constructor(right: Mask, down: Mask) {
    if (!(right instanceof Mask)) throw foreign();
    right.grid.operandOf(down);
    this.right = right;
    this.down = down;
  }

  /** The pairs of neighbours that are both in a set. */
  static within(cells: Mask): Links {
    if (cells.forcing) return new Links(cells.and(cells.beside(1, 0)), cells.and(cells.beside(0, 1)));
    return new Links(cells.transformed(Op.TOUCHING, 1), cells.transformed(Op.TOUCHING, 0));
  }

  /** The links that leave four sets of cells, one for each `Direction` from up to right. */
  static leaving([up, down, left, right]: readonly Mask[]): Links {
    return new Links(right.or(left.beside(1, 0)), down.or(up.beside(0, 1)));
  }

  get grid(): Grid {
    return this.right.grid;
  }

  get possible(): Links {
    return this.isExact ? this : new Links(this.right.possible, this.down.possible);
  }

  get sure(): Links {
    return this.isExact ? this : new Links(this.right.sure, this.down.sure);
  }

  /** The cells from which a link to the right or downwards is in doubt. */
  get undecided(): Mask {
    return this.right.undecided.or(this.down.undecided);
  }

  get isDecided(): boolean {
    return this.right.isDecided && this.down.isDecided;
  }

  /** @internal */
  get isExact(): boolean {
    return this.right.isExact && this.down.isExact;
  }

  /** The same sure links, with others that are possible. */
  upTo(possible: Links): Links {
    return new Links(this.right.upTo(possible.right), this.down.upTo(possible.down));
  }

  and(other: Links): Links {
    return new Links(this.right.and(other.right), this.down.and(other.down));
  }

  or(other: Links): Links {
    return new Links(this.right.or(other.right), this.down.or(other.down));
  }

  without(other: Links): Links {
    return new Links(this.right.without(other.right), this.down.without(other.down));
  }

  /** The links with an end in a set. */
  touching(cells: Mask): Links {
    return this.and(new Links(cells.or(cells.beside(1, 0)), cells.or(cells.beside(0, 1))));
  }

  /** Whether a link leaves a cell in a `Direction`. */
  has(cell: number, direction: number): boolean {
    if (direction === Direction.up) return this.down.has(cell - this.grid.cols);
    if (direction === Direction.down) return this.down.has(cell);
    if (direction === Direction.left) return this.right.has(cell - 1);
    return direction === Direction.right && this.right.has(cell);
  }

  /** For each `Direction` from up to right, the cells that a link leaves that way; with `targets`, for one of those. */
  leading(targets = this.grid.all): Mask[] {
    const { right, down } = this;
    const [up, left] = [down.and(targets).beside(0, -1), right.and(targets).beside(-1, 0)];
    return [up, down.and(targets.beside(0, 1)), left, right.and(targets.beside(1, 0))];
  }

  /** The cells whose sure links form one of the `Exits`. */
  withExits(exits: number): Mask {
    const { grid, pointer } = this.right;
    return new Mask(grid, op(Op.WITH_EXITS, grid.pointer, pointer, this.down.pointer, exits));
  }

  /** The cells at the ends of the links. */
  ends(): Mask {
    const sure = this.withExits(Exits.none).not();
    if (this.isExact) return sure;
    const force = forcing(this.right.forcing?.writes ?? 0, (points, isIn) =>
      this.forceAt(isIn ? points.without(sure).and(this.possible.withExits(Exits.one)) : points, isIn),
    );
    return sure.upTo(this.possible.ends()).forcedBy(force);
  }

  /** @internal As `Mask.force`. */
  force({ right, down }: Links, isIn: boolean): void {
    this.right.force(right, isIn);
    this.down.force(down, isIn);
  }

  /** @internal The same for all the links at some points. */
  forceAt(points: Mask, isIn: boolean): void {
    this.force(this.possible.touching(points), isIn);
  }

  /** @internal For cells on the board, bits 0 to 3 for the sure links that leave them up, down, left and right. */
  exitsAt(cells: Column): Column {
    const { grid, pointer } = this.right;
    return cells.alike(op(Op.EXITS_AT, grid.pointer, pointer, this.down.pointer, grid.operandOf(cells)));
  }
}
