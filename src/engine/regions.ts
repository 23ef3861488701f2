import { Column } from "./column.js";
import { Links } from "./links.js";
import { foreign, known, op, word, type Operand } from "./machine.js";
import { Mask, type Grid } from "./mask.js";
import { ints, kernels } from "./memory.js";
import * as Op from "./ops.js";
import { Values } from "./values.js";

// Positions of the fields in assembly/label.ts and assembly/measure.ts.
const RIGHT = 2;
const DOWN = 3;
const RECORDS = 9;
const NOT_LEFT = 0;
const NOT_FIRST = 1;
const RIGHT_END = 2;
const LAST = 3;
const SIZE = 4;

/** The distinct regions of one kind that each region of another kind meets. */
export class Parts {
  declare private readonly pointer: Operand;
  declare private readonly outer: Regions;

  /** @internal */
  constructor(pointer: Operand, outer: Regions) {
    this.pointer = pointer;
    this.outer = outer;
  }

  count(region: number): number {
    return region === 0 ? 0 : word(this.pointer, this.outer.known(region)) - word(this.pointer, region - 1);
  }

  /** For `index` from 0 up to `count(region)`; beyond that, 0. */
  at(region: number, index: number): number {
    return index >= 0 && index < this.count(region) ? word(this.pointer, word(this.pointer, region - 1) + index) : 0;
  }

  /** @internal Each region's part `index` or, for -1, how many it has. */
  column(index: number): Column {
    return this.outer.column(op(Op.PART, this.pointer, index));
  }
}

/**
 * Connected groups of cells, numbered from 1 to `count` in order of their first cell; in a `Column`
 * they count from 0. Under `conflicts` these are the sure cells with their sure links, so a region
 * may still grow: it lies within one region of `possible`, and is `closed` once it fills that.
 */
export class Regions {
  /** @internal */
  declare readonly length: Operand;
  /** The cells that belong to a region. */
  declare readonly members: Mask;
  /** @internal */
  declare readonly pointer: Operand;
  /** @internal */
  declare readonly joins: Links | undefined;
  /** @internal */
  declare readonly diagonal: boolean;
  declare private withRecords: Operand;
  declare private labels: number;
  declare private widest: Regions | undefined;
  declare private remembered: unknown[] | undefined;

  /** Neighbouring members are joined: all of them, or only those of `joins`. With `diagonal`, corners join too. */
  constructor(members: Mask, joins?: Links, diagonal = false) {
    if (!(members instanceof Mask)) throw foreign();
    const { grid, pointer } = members;
    const right = joins ? grid.operandOf(joins.right) : pointer;
    this.members = members;
    this.joins = joins;
    this.diagonal = diagonal;
    this.pointer = op(Op.LABEL, grid.pointer, pointer, right, joins ? joins.down.pointer : pointer, +diagonal);
    this.length = word(this.pointer, 0);
    this.withRecords = this.labels = 0;
    this.remembered = undefined;
    this.widest = members.isExact && (joins?.isExact ?? true) ? this : undefined;
  }

  get count(): number {
    return known(this.length);
  }

  get grid(): Grid {
    return this.members.grid;
  }

  /** The regions if every cell and link in doubt joined in. */
  get possible(): Regions {
    return (this.widest ??= new Regions(this.members.possible, this.joins?.possible, this.diagonal));
  }

  /** @internal The groups of some cells, which can come to touch only along some links. */
  static growingAlong(members: Mask, links: Links): Regions {
    const regions = new Regions(members);
    if (!members.isExact) regions.widest = new Regions(members.possible, Links.within(members.sure).or(links.possible));
    return regions;
  }

  /** The cells that are in doubt, or have a link that is. */
  get undecided(): Mask {
    return this.joins ? this.members.undecided.or(this.joins.undecided) : this.members.undecided;
  }

  /** Whether no cell or link is in doubt. */
  get isDecided(): boolean {
    return this.isExact || this.undecided.next(0) < 0;
  }

  /** Whether members that share a side are always in one region. */
  get joinsAllNeighbours(): boolean {
    return !this.joins;
  }

  /** The pairs of neighbours that are joined. */
  get links(): Links {
    return new Links(new Mask(this.grid, word(this.pointer, RIGHT)), new Mask(this.grid, word(this.pointer, DOWN)));
  }

  /** A cell's region, or 0 if it is in none or is off the board. */
  at(cell: number): number {
    if (this.labels === 0) this.paint();
    const { cols, rows } = this.grid;
    return cell >= 0 && cell < cols * rows ? ints[this.labels + cell] : 0;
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
    for (
      let run = region && kernels.lastRunOf(this.measured, this.known(region)) >> 2;
      run !== 0;
      run = ints[run + 2] >> 2
    ) {
      for (let cell = ints[run + 1] - 1; cell >= ints[run]; cell--) cells.push(cell);
    }
    return cells;
  }

  /** The region of `possible` that holds this one. */
  reach(region: number): number {
    return this.isExact ? region : this.possible.at(this.first(region));
  }

  /** The most cells that it can come to have. */
  largest(region: number): number {
    return this.possible.size(this.reach(region));
  }

  /** Whether it can no longer grow. Always so under `check`. */
  closed(region: number): boolean {
    return this.isExact || this.largest(region) === this.size(region);
  }

  /** For each region, how many of its cells are in a mask. */
  tally(cells: Mask): Values {
    return this.recall(cells, () => {
      const counts = this.counts(cells).at(Column.indices(this.count + 1).minus(1), 0);
      return new Values(this.grid, counts.pointer, { name: "a tally", on: "regions", min: -1, blank: 0 });
    });
  }

  /** The cells of the regions that have a cell in a mask. */
  meeting(cells: Mask): Mask {
    return this.cellsOf(this.counts(cells));
  }

  /** The distinct regions of `inner` that each region meets; with `within`, only on those cells. */
  parts(inner: Regions, within?: Mask): Parts {
    if (!within) return this.recall(inner, () => this.parts(inner, inner.members));
    const { grid } = this;
    return new Parts(op(Op.PARTS, this.pointer, grid.operandOf(inner), grid.operandOf(within)), this);
  }

  /** The cells of `within` whose value stands on another such cell of their region. */
  repeats(numbers: Values, within: Mask): Mask {
    const cells = within.and(this.members).list();
    const firsts = numbers.atCells(cells).firstAlike(this.idsAt(cells));
    const isRepeat = firsts.differs(Column.indices(cells.length));
    return this.grid.maskOf(cells, isRepeat).or(this.grid.maskOf(cells.at(firsts), isRepeat));
  }

  /** The cells of `clues` whose number is not the size of a region that they stand in or, with `directions`, point at. */
  sizeMismatches(numbers: Values, clues: Mask, directions?: Values): Mask {
    const cells = clues.list();
    const ids = this.idsAt(directions ? cells.step(directions.atCells(cells)) : cells);
    return this.grid.maskOf(cells, ids.below(0).or(this.fields(Op.SIZE).at(ids).differs(numbers.atCells(cells))));
  }

  /** Whether two regions have the same shape, with rotations and reflections. */
  congruent(a: number, b: number): boolean {
    return kernels.congruent(this.measured, this.known(a), this.known(b)) !== 0;
  }

  /** Whether two regions have the same shape exactly as placed. */
  identical(a: number, b: number): boolean {
    return kernels.coincide(this.measured, this.known(a), this.known(b), 0) !== 0;
  }

  /** A number from 1 to `count` that two regions share exactly if they are congruent. */
  kind(region: number): number {
    return kernels.kindOf(this.measured, this.known(region));
  }

  /** @internal */
  get isExact(): boolean {
    return this.widest === this;
  }

  /** @internal The address of a copy with sizes and boxes. */
  get measured(): Operand {
    return (this.withRecords ||= op(Op.MEASURE, this.pointer));
  }

  /** @internal The result of an operation, with a row for each region. */
  column(pointer: Operand): Column {
    return new Column(pointer, this.length);
  }

  /** @internal */
  fields(which: number): Column {
    const isCell = which === Op.FIRST || which === Op.CORNER;
    return new Column(op(Op.FIELD, this.measured, which), this.length, isCell ? this.grid : undefined);
  }

  /** @internal */
  counts(cells: Mask): Column {
    return this.column(op(Op.TALLY, this.pointer, this.grid.operandOf(cells)));
  }

  /** @internal The regions of a column of cells. */
  idsAt(cells: Column): Column {
    return cells.alike(op(Op.REGION_AT, this.pointer, this.grid.operandOf(cells)));
  }

  /** @internal From a row for each region of `possible` to a row for each of these. */
  fromPossible(values: Column): Column {
    return this.isExact ? values : values.at(this.possible.idsAt(this.fields(Op.FIRST)));
  }

  /** @internal The cells of the regions whose row is not 0. */
  cellsOf(rows: Column): Mask {
    return new Mask(this.grid, op(Op.SELECT_REGIONS, this.pointer, this.column(0).operandOf(rows)));
  }

  /** @internal Of some sure links between members, those with one region at both ends. */
  unparted({ right, down }: Links): Links {
    const { grid, pointer } = this;
    const half = (cells: Mask, offset: Operand): Mask =>
      new Mask(grid, op(Op.UNPARTED, pointer, grid.operandOf(cells), offset));
    return new Links(half(right, 1), half(down, grid.width));
  }

  /** @internal A kernel that is given any other number would read or write memory that is not its own. */
  known(region: number): number {
    if (region >= 1 && region <= this.count) return region | 0;
    throw new RangeError(`there is no region ${region}: they are numbered from 1 to ${this.count}`);
  }

  private paint(): void {
    const words = (this.grid.cols * this.grid.rows + 63) >> 6;
    const labels = kernels.allocate(256 * words);
    kernels.paint(this.pointer, 0, words, labels);
    this.labels = labels >> 2;
  }

  /** Region 0, which `at` gives for none, has no cells. */
  private field(region: number, field: number): number {
    const records = word(this.measured, RECORDS);
    return ints[(records >> 2) + 8 * (region && this.known(region)) + field];
  }

  private recall<T>(key: object, compute: () => T): T {
    const remembered = (this.remembered ??= []);
    for (let i = 0; i < remembered.length; i += 2) if (remembered[i] === key) return remembered[i + 1] as T;
    const value = compute();
    if (remembered.length < 16) remembered.push(key, value);
    return value;
  }
}
