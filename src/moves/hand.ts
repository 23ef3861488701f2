// A stroke of the mouse, and what it passes. Points are in half cells from the top left, so cells have odd coordinates.
import { Direction } from "../board/board.js";
import { crossesEdges, firstVerticalEdge, marginsOf } from "../board/geometry.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";

/** Returns true to end the stroke there. */
type Visit<Args extends unknown[]> = (...args: Args) => boolean | void;

/** Finds the cell under a point, or -1. */
export type CellFinder = (scene: Scene, x: number, y: number) => number;

/** How near to an edge, in cells, a point is on it. */
const EDGE_REACH = 0.22;
const WALL_START = 0.25;
/** A coordinate that is next to no other. */
const FAR = -0x100000;

/** Where keys write. */
class Cursor {
  x = 1;
  y = 1;
  /** Which of the cell's four candidates, or -1 for its own number. */
  slot = -1;
  /** A click on a hidden cursor only shows it. */
  isShown = true;
  /** The cell that the last key wrote in, whose number a digit may go on. */
  typedIn = -1;
}

/** The player, during one list of moves. */
export class Hand {
  /** The x and y of each point of the stroke. */
  points: number[] = [];
  isRight = false;
  /** Whether the stroke has done anything yet. */
  isSpent = false;
  readonly cursor = new Cursor();
  /** By place, the marks that no plane holds, but on which the next stroke depends. */
  readonly hidden = new Map<number, number>();
  /** Keeps points beside the grid above 0. Rounding depends on it, so it is what pzprjs adds. */
  private readonly shift: number;

  constructor(
    readonly scene: Scene,
    readonly refuse: (cause: string) => never,
  ) {
    const { planes } = scene.genre;
    const outside = planes.find(({ on }) => on === "outside");
    // Lines through the frame lead into a margin of one cell.
    const lineMargin = +planes.some((plane) => plane.frame && crossesEdges(plane));
    this.shift = 4 + 2 * (outside ? Math.max(...marginsOf(outside, scene).map(({ depth }) => depth)) : lineMargin);
  }

  set(values: Values, index: number, value: number): void {
    if (values.at(index) === value) return;
    values.set(index, value);
    this.isSpent = true;
  }

  /** Of the marks from 0 to 2, the next one or, with the right button, the one before. */
  cycled(mark: number): number {
    return (mark + 1 + +this.isRight) % 3;
  }

  dropCandidates(cell: number): void {
    const { candidates } = this.scene.extras;
    if (candidates?.[cell]) this.isSpent = delete candidates[cell];
  }

  /** A coordinate as that of a cell or, within `reach` cells of a line of the grid, as that line's. */
  snap(value: number, reach = 0): number {
    const shifted = value + this.shift;
    const cellStart = shifted & ~1;
    const offset = shifted - cellStart;
    return cellStart - this.shift + (offset >= 2 * (1 - reach) ? 2 : offset >= 2 * reach ? 1 : 0);
  }

  /** The cell at whole coordinates, or -1. */
  cellAt(x: number, y: number): number {
    const { cols, rows } = this.scene;
    return x & y & 1 && x > 0 && y > 0 && x < 2 * cols && y < 2 * rows ? (y >> 1) * cols + (x >> 1) : -1;
  }

  /** The cell under any point, or -1. */
  cellUnder(x: number, y: number): number {
    return this.cellAt(this.snap(x), this.snap(y));
  }

  /** The corner within `reach` cells of a point, or -1. */
  cornerNear(x: number, y: number, reach: number, withFrame: boolean): number {
    const { cols, rows } = this.scene;
    const [col, row, inset] = [this.snap(x, reach) / 2, this.snap(y, reach) / 2, withFrame ? 0 : 1];
    if (col % 1 || row % 1 || col < inset || row < inset || col > cols - inset || row > rows - inset) return -1;
    return row * (cols + 1) + col;
  }

  /** The edge at whole coordinates, or -1. */
  edgeAt(x: number, y: number, withFrame: boolean): number {
    const { cols, rows } = this.scene;
    const inset = withFrame ? 0 : 1;
    if (!((x ^ y) & 1) || x < inset || y < inset || x > 2 * cols - inset || y > 2 * rows - inset) return -1;
    return x & 1 ? (y >> 1) * cols + (x >> 1) : firstVerticalEdge(this.scene) + (y >> 1) * (cols + 1) + (x >> 1);
  }

  /** The inner edge halfway between two cells, or -1. */
  edgeBetween(one: number, other: number): number {
    const { cols } = this.scene;
    return this.edgeAt((one % cols) + (other % cols) + 1, Math.floor(one / cols) + Math.floor(other / cols) + 1, false);
  }

  /** The x and y where the button goes down, or else where it comes up. */
  end(isPress: boolean): [x: number, y: number] {
    const at = isPress ? 0 : this.points.length - 2;
    return [this.points[at], this.points[at + 1]];
  }

  cellAtEnd(isPress: boolean): number {
    const { points } = this;
    const at = isPress ? 0 : points.length - 2;
    return this.cellUnder(points[at], points[at + 1]);
  }

  edgeAtEnd(isPress: boolean, withFrame: boolean): number {
    const [x, y] = this.end(isPress);
    return this.edgeAt(this.snap(x, EDGE_REACH), this.snap(y, EDGE_REACH), withFrame);
  }

  /** The cell where the button comes up, unless that is on an edge. */
  get clickedCell(): number {
    return this.edgeAtEnd(false, false) < 0 ? this.cellAtEnd(false) : -1;
  }

  /** The first cell that the stroke enters, or -1. */
  get firstCell(): number {
    let first = -1;
    this.eachCell((cell) => (first = cell) >= 0);
    return first;
  }

  /** Whether the left button goes down near a line of the grid, as it does to draw walls. */
  get followsGrid(): boolean {
    return !this.isRight && !(this.snap(this.points[0], WALL_START) & this.snap(this.points[1], WALL_START) & 1);
  }

  /** Goes along the stroke by about a quarter of a cell at a time. With `afterPress`, it leaves out the first point. */
  eachPoint(visit: Visit<[x: number, y: number]>, afterPress = false): void {
    const { points } = this;
    if (!afterPress && visit(points[0], points[1])) return;
    for (let at = 2; at < points.length; at += 2) {
      let x = points[at - 2];
      let y = points[at - 1];
      const dx = points[at] - x;
      const dy = points[at + 1] - y;
      const steps = Math.floor((Math.abs(dx) + Math.abs(dy)) * 2 + 0.9);
      for (let step = 1; step < steps; step++) if (visit((x += dx / steps), (y += dy / steps))) return;
      if (visit(points[at], points[at + 1])) return;
    }
  }

  /** Each cell that the stroke enters. */
  eachCell(visit: Visit<[cell: number]>, afterPress = false, find?: CellFinder): void {
    let last = -1;
    this.eachPoint((x, y) => {
      const cell = find ? find(this.scene, x, y) : this.cellUnder(x, y);
      return cell >= 0 && cell !== last && visit((last = cell));
    }, afterPress);
  }

  /** Each edge that it crosses from one cell to the next. */
  eachCrossing(withFrame: boolean, visit: Visit<[edge: number, direction: number]>): void {
    this.eachHop(0, (x, y, dx, dy) => this.crossing(x, y, dx, dy, withFrame, visit));
  }

  /** Visits the edge that a hop to the middle of a cell has crossed, if it came from the next one. */
  crossing(x: number, y: number, dx: number, dy: number, withFrame: boolean, visit: Visit<[number, number]>): void {
    const edge = Math.abs(dx) + Math.abs(dy) === 2 ? this.edgeAt(x - dx / 2, y - dy / 2, withFrame) : -1;
    if (edge >= 0)
      visit(edge, dy < 0 ? Direction.up : dy > 0 ? Direction.down : dx < 0 ? Direction.left : Direction.right);
  }

  /** Each edge that it follows to or from a corner, straying at most `reach` cells. */
  eachEdgeAlong(reach: number, withFrame: boolean, visit: (edge: number) => void): void {
    this.eachHop(reach, (x, y, dx, dy) => {
      if (Math.abs(dx) + Math.abs(dy) !== 1 || (dx ? y : x) & 1) return;
      const edge = (x ^ y) & 1 ? this.edgeAt(x, y, withFrame) : this.edgeAt(x - dx, y - dy, withFrame);
      if (edge >= 0) visit(edge);
    });
  }

  /** Each edge whose middle it comes to. */
  eachEdgeTouched(withFrame: boolean, visit: (edge: number) => void): void {
    this.eachHop(EDGE_REACH, (x, y) => {
      const edge = this.edgeAt(x, y, withFrame);
      if (edge >= 0) visit(edge);
    });
  }

  /** Each place that it snaps to, and how far that is from the one before. */
  private eachHop(reach: number, visit: (x: number, y: number, dx: number, dy: number) => void): void {
    let lastX = FAR;
    let lastY = FAR;
    this.eachPoint((pointX, pointY) => {
      const x = this.snap(pointX, reach);
      const y = this.snap(pointY, reach);
      if (x !== lastX || y !== lastY) visit(x, y, x - lastX, y - lastY);
      lastX = x;
      lastY = y;
    });
  }
}
