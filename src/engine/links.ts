import { Direction } from "../board/board.js";
import { Mask } from "./mask.js";
import { ints, kernels } from "./memory.js";

/** Sets of the ways in which links leave a cell, for `Links.withExits`. Join them with `|`. */
export const Exits = {
  none: 0x0001,
  one: 0x0116,
  straight: 0x1008,
  turn: 0x0660,
  three: 0x6880,
  four: 0x8000,
  any: 0xfffe,
} as const;

/**
 * A set of pairs of neighbouring cells: joined cells, the two sides of walls, or the steps of
 * lines. Each pair is held at its left or upper cell. It has two bounds, as a `Mask` does.
 */
export class Links {
  declare readonly right: Mask;
  declare readonly down: Mask;

  constructor(right: Mask, down: Mask) {
    this.right = right;
    this.down = down;
  }

  /** The pairs of neighbours that are both in a set. */
  static within(cells: Mask): Links {
    return new Links(cells.and(cells.beside(1, 0)), cells.and(cells.beside(0, 1)));
  }

  get possible(): Links {
    const right = this.right.possible;
    const down = this.down.possible;
    return right === this.right && down === this.down ? this : new Links(right, down);
  }

  get isDecided(): boolean {
    return this.right.isDecided && this.down.isDecided;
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
    if (direction === Direction.up) return this.down.has(cell - this.down.grid.cols);
    if (direction === Direction.down) return this.down.has(cell);
    return this.right.has(direction === Direction.left ? cell - 1 : cell);
  }

  /** The cells whose sure links form one of the `Exits`. */
  withExits(exits: number): Mask {
    const { grid, pointer } = this.right;
    const found = kernels.withExits(grid.pointer, pointer, this.down.pointer, exits);
    return new Mask(grid, found, found);
  }

  /** The cells at the ends of the links. */
  ends(): Mask {
    const sure = this.withExits(Exits.none).not();
    const possible = this.possible;
    return possible === this ? sure : sure.upTo(possible.ends());
  }
}

/** For each cell, bit d is set if a sure link leaves it in `Direction` d. Walks read this far faster than the masks. */
export function exitsByCell({ right, down }: Links): Uint16Array {
  const { cols, rows } = right.grid;
  const exits = new Uint16Array(cols * rows);
  const add = (mask: Mask, step: number, forwards: number, backwards: number): void => {
    const words = ints;
    for (let first = 0, word = mask.pointer >> 2; first < exits.length; first += 32, word++) {
      for (let rest = words[word]; rest !== 0; rest &= rest - 1) {
        const cell = first + 31 - Math.clz32(rest & -rest);
        exits[cell] |= 1 << forwards;
        exits[cell + step] |= 1 << backwards;
      }
    }
  };
  add(right, 1, Direction.right, Direction.left);
  add(down, cols, Direction.down, Direction.up);
  return exits;
}
