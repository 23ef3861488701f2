import { Direction } from "../board/board.js";
import { Brush } from "./brush.js";
import type { Column } from "./column.js";
import { MARKED, type Counts, type Explanation, type Marked } from "./explanation.js";
import type { Links } from "./links.js";
import { effect, foreign, op, when, type Operand } from "./machine.js";
import { Mask, onBoard } from "./mask.js";
import { ints, kernels } from "./memory.js";
import * as Op from "./ops.js";
import { Regions } from "./regions.js";
import type { Scene } from "./scene.js";

/** The positions of the fields in assembly/report.ts. */
export const FAILED = 0;
export const MODE = 1;
export const GRID = 2;
export const HAS_CORNERS = 3;
/** One for each kind of place. */
export const MARKS = 4;
export const REPORT_WORDS = 8;

/**
 * Takes a rule's offences. Each method returns whether the rule may stop, which is so once it has
 * failed and nobody asked where: write `if (report.cell(cell)) return;`.
 */
export class Report {
  /** The first cells of the regions marked so far: many clues may point at one huge region. */
  private markedRegions: Map<Regions, Mask> | undefined;

  /** @internal */
  constructor(
    private readonly scene: Scene,
    private readonly pointer: Operand,
    private readonly mayStop: boolean,
    private readonly explanation?: Explanation,
  ) {}

  /** An offence with no place: it concerns the whole board, or the bank. */
  board(): boolean {
    effect(Op.FAIL, this.pointer);
    return this.mayStop;
  }

  cell(cell: number): boolean {
    return this.single() || this.mark(Op.CELLS, cell);
  }

  /** An offence for each cell of a mask. Corners are marked by the cells around them, unless the genre has a plane on corners. */
  cells(mask: Mask): boolean {
    if (!(mask instanceof Mask)) throw foreign();
    return this.fail(mask.any(), () => this.markMask(mask));
  }

  /** Marks all the cells of a region. */
  region(regions: Regions, region: number): boolean {
    if (this.single()) return true;
    if (!(regions instanceof Regions)) throw foreign();
    let marked = (this.markedRegions ??= new Map<Regions, Mask>()).get(regions);
    if (!marked) this.markedRegions.set(regions, (marked = regions.grid.emptyMask()));
    const first = regions.first(regions.known(region));
    if (!marked.has(first)) kernels.markRegion(this.pointer, 0, regions.measured, region);
    marked.add(first);
    return false;
  }

  edge(edge: number): boolean {
    return this.single() || this.mark(Op.EDGES, edge);
  }

  /** One offence, which takes in some places of any kinds. */
  places(marked: Partial<Marked>): boolean {
    if (this.single()) return true;
    MARKED.forEach((name, kind) => marked[name]?.forEach((place) => this.mark(kind, place)));
    return false;
  }

  /** An offence for each link. Marks the edge that it crosses or, between corners, runs along. */
  links(links: Links): boolean {
    return this.eachLink(links, (brush, points, direction) => brush.link(points, direction));
  }

  /** @internal An offence for each row that is true. */
  each(offenders: Column, paint: (brush: Brush) => void, counts?: () => Counts | undefined): void {
    this.fail(offenders.any(), () => paint(new Brush(this.pointer, offenders, this.explanation)), counts);
  }

  /** @internal An offence for each group of rows that has a true one. `groups` names a row for each. */
  eachGroup(offenders: Column, groups: Column, paint: (brush: Brush) => void): void {
    this.fail(offenders.any(), () => {
      const isGuilty = offenders.grouped("min", groups, groups.length, 0);
      paint(new Brush(this.pointer, isGuilty, this.explanation).ownedBy(groups));
    });
  }

  /** @internal An offence for each cell of a mask, which `paint` is given as a column. */
  eachPoint(points: Mask, paint: (brush: Brush, points: Column) => void): boolean {
    return this.fail(points.any(), () => paint(new Brush(this.pointer, undefined, this.explanation), points.list()));
  }

  /** @internal An offence for each cell of a mask, which takes in the next cells in some `Direction`s, each in turn. */
  eachBlock(firsts: Mask, ...directions: number[]): void {
    if (this.explanation) {
      this.eachPoint(firsts, (brush, points) => {
        const block = directions.reduce((some, way) => [...some, ...some.map((cells) => cells.step(way))], [points]);
        for (const cells of block) brush.points(cells);
      });
      return;
    }
    // Whole words are marked far faster than a list.
    const grown = (cells: Mask, way: number): Mask =>
      cells.or(way === Direction.down ? cells.beside(0, -1) : cells.beside(-1, 0));
    this.fail(firsts.any(), () => this.markMask(directions.reduce(grown, firsts)));
  }

  /** @internal An offence for each link, by their first cell and their direction. */
  eachLink({ right, down }: Links, paint: (brush: Brush, points: Column, direction: number) => void): boolean {
    return (
      this.eachPoint(right, (brush, points) => paint(brush, points, Direction.right)) ||
      this.eachPoint(down, (brush, points) => paint(brush, points, Direction.down))
    );
  }

  private mark(kind: number, place: number): false {
    const count = this.scene.countOf(kind);
    kernels.markPlace(this.pointer, 0, kind, count, onBoard(place, count));
    return false;
  }

  private markMask({ grid, pointer }: Mask): void {
    effect(Op.MARK_MASK, this.pointer, grid.pointer, pointer);
  }

  private single(): boolean {
    ints[(this.pointer >> 2) + FAILED] = 1;
    this.explanation?.begin();
    return this.mayStop;
  }

  private fail(test: Operand, mark: () => void, counts?: () => Counts | undefined): boolean {
    when(test, () =>
      when(op(Op.FAIL, this.pointer), () => {
        this.explanation?.begin(counts?.());
        mark();
      }),
    );
    return this.mayStop && test !== 0;
  }
}

/** Reads facts and reports offences. A rule assumes nothing about the rules before it. */
export interface Rule {
  (scene: Scene, report: Report): unknown;
  /** On an unfinished board it reports only what no way of finishing can mend. `conflicts` runs no other rules. */
  readonly isCertain?: boolean;
  /** @internal It only combines facts, so it can be planned. */
  readonly isFormula?: boolean;
  /** @internal The letter of the flag that it waits for. */
  readonly flag?: string;
  /** @internal The code of an earlier rule, which it fails with in place of its own. */
  readonly repeats?: string;
}

/** What is no rule would never fail: a fact, or a word of the vocabulary that has not been given its arguments. */
export function runRule(rule: Rule, scene: Scene, report: Report): void {
  if ((rule.isFormula && rule.isCertain === undefined) || typeof rule(scene, report) === "function")
    throw new TypeError("a fact, or a word without its arguments, stands where a rule should");
}
