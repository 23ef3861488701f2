import type { Pointer } from "./kernels.js";
import { Links } from "./links.js";
import { Mask, type Grid } from "./mask.js";
import { ints, kernels } from "./memory.js";
import { Values } from "./values.js";

// Positions of the fields in assembly/label.ts and assembly/measure.ts.
const RIGHT = 2;
const DOWN = 3;
const NOT_LEFT = 0;
const NOT_FIRST = 1;
const RIGHT_END = 2;
const LAST = 3;
const SIZE = 4;
const LAST_RUN = 5;

/** The distinct regions of one kind that each region of another kind meets. */
export class Parts {
  declare private readonly base: number;

  /** @internal */
  constructor(pointer: Pointer) {
    this.base = pointer >> 2;
  }

  count(region: number): number {
    return ints[this.base + region] - ints[this.base + region - 1];
  }

  /** For `index` from 0 up to `count(region)`. */
  at(region: number, index: number): number {
    return ints[this.base + ints[this.base + region - 1] + index];
  }
}

/**
 * Connected groups of cells, numbered from 1 to `count` in order of their first cell. Under
 * `conflicts` these are the sure cells with their sure links, so a region may still grow: it lies
 * within one region of `possible`, and is `closed` once it fills that.
 */
export class Regions {
  declare readonly count: number;
  /** The cells that belong to a region. */
  declare readonly members: Mask;
  /** @internal */
  declare readonly pointer: Pointer;
  declare private readonly joins: Links | undefined;
  declare private readonly diagonal: boolean;
  declare private records: number;
  declare private labels: number;
  declare private widest: Regions | undefined;
  declare private remembered: unknown[] | undefined;

  /** Neighbouring members are joined: all of them, or only those of `joins`. With `diagonal`, corners join too. */
  constructor(members: Mask, joins?: Links, diagonal = false) {
    const right = joins ? joins.right : members;
    const down = joins ? joins.down : members;
    this.members = members;
    this.joins = joins;
    this.diagonal = diagonal;
    this.pointer = kernels.label(members.grid.pointer, members.pointer, right.pointer, down.pointer, +diagonal);
    this.count = ints[this.pointer >> 2];
    this.records = this.labels = 0;
    this.remembered = undefined;
    const isExact = members.upper === members.pointer && right.upper === right.pointer && down.upper === down.pointer;
    this.widest = isExact ? this : undefined;
  }

  get grid(): Grid {
    return this.members.grid;
  }

  /** The regions if every cell and link in doubt joined in. */
  get possible(): Regions {
    return (this.widest ??= new Regions(this.members.possible, this.joins?.possible, this.diagonal));
  }

  /** Whether no cell or link is in doubt. */
  get isDecided(): boolean {
    return this.widest === this || (this.members.isDecided && (this.joins?.isDecided ?? true));
  }

  /** Whether members that share a side are always in one region. */
  get joinsAllNeighbours(): boolean {
    return !this.joins;
  }

  /** The pairs of neighbours that are joined. */
  get links(): Links {
    const right = ints[(this.pointer >> 2) + RIGHT];
    const down = ints[(this.pointer >> 2) + DOWN];
    return new Links(new Mask(this.grid, right, right), new Mask(this.grid, down, down));
  }

  /** A cell's region, or 0 if it is in none or is -1. */
  at(cell: number): number {
    if (this.labels === 0) this.paint();
    return cell < 0 ? 0 : ints[this.labels + cell];
  }

  size(region: number): number {
    return this.field(region, SIZE);
  }

  /** The first cell in reading order. */
  first(region: number): number {
    return ~this.field(region, NOT_FIRST);
  }

  /** The top left cell of the bounding box. */
  corner(region: number): number {
    const first = this.first(region);
    return first - (first % this.grid.cols) + ~this.field(region, NOT_LEFT);
  }

  width(region: number): number {
    return this.field(region, RIGHT_END) - ~this.field(region, NOT_LEFT);
  }

  height(region: number): number {
    return (((this.field(region, LAST) - this.corner(region)) / this.grid.cols) | 0) + 1;
  }

  /** The cells, from last to first. */
  cells(region: number): number[] {
    const cells = [];
    for (let run = this.field(region, LAST_RUN) >> 2; run !== 0; run = ints[run + 2] >> 2) {
      for (let cell = ints[run + 1] - 1; cell >= ints[run]; cell--) cells.push(cell);
    }
    return cells;
  }

  /** The region of `possible` that holds this one. */
  reach(region: number): number {
    return this.widest === this ? region : this.possible.at(this.first(region));
  }

  /** The most cells that it can come to have. */
  largest(region: number): number {
    return this.possible.size(this.reach(region));
  }

  /** Whether it can no longer grow. Always so under `check`. */
  closed(region: number): boolean {
    return this.widest === this || this.largest(region) === this.size(region);
  }

  /** For each region, how many of its cells are in a mask. */
  tally(cells: Mask): Values {
    return (
      (this.recall(cells) as Values | undefined) ??
      this.remember(cells, new Values(this.grid, kernels.tally(this.pointer, cells.pointer), this.count + 1, true))
    );
  }

  /** The cells of the regions that have a cell in a mask. */
  meeting(cells: Mask): Mask {
    const found = kernels.selectRegions(this.pointer, this.tally(cells).pointer, 1, 0x7fffffff);
    return new Mask(this.grid, found, found);
  }

  /** The distinct regions of `inner` that each region meets; with `within`, only on those cells. */
  parts(inner: Regions, within?: Mask): Parts {
    if (within) return new Parts(kernels.parts(this.pointer, inner.pointer, within.pointer));
    return (this.recall(inner) as Parts | undefined) ?? this.remember(inner, this.parts(inner, inner.members));
  }

  /** The cells of `within` whose number stands on another such cell of their region. */
  repeats(numbers: Values, within: Mask): Mask {
    const found = kernels.repeats(this.pointer, numbers.pointer, within.pointer);
    return new Mask(this.grid, found, found);
  }

  /** The cells of `clues` whose number is not the size of a region that they stand in or, with `directions`, point at. */
  sizeMismatches(numbers: Values, clues: Mask, directions?: Values): Mask {
    const found = kernels.sizeMismatches(this.pointer, clues.pointer, directions?.pointer ?? 0, numbers.pointer);
    return new Mask(this.grid, found, found);
  }

  /** Whether two regions have the same shape, with rotations and reflections. */
  congruent(a: number, b: number): boolean {
    return kernels.congruent(this.pointer, this.known(a), this.known(b)) !== 0;
  }

  /** Whether two regions have the same shape exactly as placed. */
  identical(a: number, b: number): boolean {
    return kernels.coincide(this.pointer, this.known(a), this.known(b), 0) !== 0;
  }

  /** A number from 1 to `count` that two regions share exactly if they are congruent. */
  kind(region: number): number {
    return kernels.kindOf(this.pointer, this.known(region));
  }

  /** @internal A kernel that is given any other number would read or write memory that is not its own. */
  known(region: number): number {
    if (region >= 1 && region <= this.count) return region;
    throw new RangeError(`there is no region ${region}: they are numbered from 1 to ${this.count}`);
  }

  private paint(): void {
    const words = (this.grid.cols * this.grid.rows + 63) >> 6;
    const labels = kernels.allocate(256 * words);
    kernels.paint(this.pointer, 0, words, labels);
    this.labels = labels >> 2;
  }

  private field(region: number, field: number): number {
    if (this.records === 0) this.records = kernels.measure(this.pointer) >> 2;
    return ints[this.records + 8 * region + field];
  }

  private recall(key: object): unknown {
    const { remembered } = this;
    for (let i = 0; remembered && i < remembered.length; i += 2) if (remembered[i] === key) return remembered[i + 1];
    return undefined;
  }

  private remember<T>(key: object, value: T): T {
    if (!this.remembered) this.remembered = [key, value];
    else if (this.remembered.length < 16) this.remembered.push(key, value);
    return value;
  }
}

/** The top cell of a region's leftmost column, where pzprjs puts a room's number. */
export function leftTopOf(regions: Regions, region: number): number {
  let cell = regions.corner(region);
  while (regions.at(cell) !== region) cell += regions.grid.cols;
  return cell;
}
