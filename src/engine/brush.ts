import { Column } from "./column.js";
import type { Explanation } from "./explanation.js";
import type { Links } from "./links.js";
import { effect, type Operand } from "./machine.js";
import * as Op from "./ops.js";
import type { Regions } from "./regions.js";

/** Marks the places of some offences. It takes columns with a row for each candidate, and leaves out the innocent. */
export class Brush {
  /** @internal */
  constructor(
    private readonly report: Operand,
    private readonly offenders: Column | undefined,
    private readonly explanation: Explanation | undefined,
    private readonly owners?: Column,
  ) {}

  /** @internal A brush for other rows, each of which belongs to the row of this one that `owners` names. */
  ownedBy(owners: Column): Brush {
    const offenders = this.offenders ? this.offenders.at(owners, 0) : owners.above(-1);
    return new Brush(this.report, offenders, this.explanation, this.owners?.at(owners) ?? owners);
  }

  /** @internal Cells, or the cells around corners. */
  points(points: Column): void {
    this.mark(Op.MARK_POINTS, points, points.grid!.pointer, points.pointer);
  }

  /** @internal */
  regions(regions: Regions, ids = Column.indices(regions.length)): void {
    this.mark(Op.MARK_REGIONS, ids, this.explanation ? regions.measured : regions.pointer, ids.pointer);
  }

  /** @internal From some cells to the frame. */
  rays(cells: Column, directions: Column): void {
    this.mark(Op.MARK_RAYS, cells, cells.pointer, cells.operandOf(directions));
  }

  /** @internal The edge of the link that leaves each point in a `Direction`. */
  link(points: Column, direction: number): void {
    this.exits(points, points.and(0).or(1 << (direction - 1)));
  }

  /** @internal The edges of the links that meet at some points and, if those are cells, the cells. */
  linesAt(points: Column, links: Links, areCells: boolean): void {
    if (areCells) this.points(points);
    this.exits(points, links.exitsAt(points));
  }

  /** @internal The edges of links that leave some points, as a sum of 1 (up), 2 (down), 4 (left) and 8 (right). */
  exits(points: Column, exits: Column): void {
    this.mark(Op.MARK_EXITS, points, points.grid!.pointer, points.pointer, exits.pointer);
  }

  private mark(code: number, rows: Column, c: Operand, d: Operand, e = 0): void {
    this.explanation?.follow(this.owners);
    effect(code, this.report, rows.operandOf(this.offenders ?? 0), c, d, e);
  }
}
