import { Direction } from "../board/board.js";
import { edgeCount, edgeOf, firstVerticalEdge } from "../board/geometry.js";
import type { Links } from "./links.js";
import { Grid, type Mask } from "./mask.js";
import { kernels } from "./memory.js";
import type { Regions } from "./regions.js";
import type { Scene } from "./scene.js";

/**
 * Takes a rule's offences. Each method returns whether the rule may stop, which is so once it has
 * failed and nobody asked where: write `if (report.cell(cell)) return;`.
 */
export class Report {
  /** @internal */
  declare failed: boolean;
  declare private readonly scene: Scene;
  declare private readonly locate: boolean;
  declare private markedCells: Mask | undefined;
  declare private markedEdges: Mask | undefined;
  /** The first cells of the regions marked so far: many clues may point at one huge region. */
  declare private markedRegions: Map<Regions, Mask> | undefined;

  /** @internal */
  constructor(scene: Scene, locate: boolean) {
    this.failed = false;
    this.scene = scene;
    this.locate = locate;
    this.markedCells = this.markedEdges = this.markedRegions = undefined;
  }

  /** An offence with no place: it concerns the whole board, or the bank. */
  board(): boolean {
    this.failed = true;
    return !this.locate;
  }

  cell(cell: number): boolean {
    if (this.board()) return true;
    this.cellMarks().add(cell);
    return false;
  }

  /** An offence only if the mask has a cell. For a mask of corners it marks the cells around them. */
  cells(mask: Mask): boolean {
    if (mask.next(0) < 0) return false;
    if (this.board()) return true;
    if (mask.grid === this.scene.grid) kernels.addTo(mask.grid.pointer, this.cellMarks().pointer, mask.pointer);
    else for (const corner of mask.toArray()) this.cellsAround(corner);
    return false;
  }

  /** Marks all the cells of a region. */
  region(regions: Regions, region: number): boolean {
    if (this.board()) return true;
    if (regions.grid !== this.scene.grid) throw new TypeError("only a region of cells can be marked");
    let marked = (this.markedRegions ??= new Map<Regions, Mask>()).get(regions);
    if (!marked) this.markedRegions.set(regions, (marked = regions.grid.emptyMask()));
    const first = regions.first(regions.known(region));
    if (!marked.has(first)) kernels.addRegion(regions.pointer, region, this.cellMarks().pointer);
    marked.add(first);
    return false;
  }

  edge(edge: number): boolean {
    if (this.board()) return true;
    (this.markedEdges ??= new Grid(edgeCount(this.scene), 1).emptyMask()).add(edge);
    return false;
  }

  /** An offence only if there is a link. Marks the edge that each link crosses or, between corners, runs along. */
  links({ right, down }: Links): boolean {
    const { scene } = this;
    const ofCells = right.grid === scene.grid;
    for (let at = right.next(0); at >= 0; at = right.next(at + 1)) {
      if (this.edge(ofCells ? edgeOf(scene, at, Direction.right) : at - Math.floor(at / right.grid.cols))) return true;
    }
    for (let at = down.next(0); at >= 0; at = down.next(at + 1)) {
      if (this.edge(at + (ofCells ? scene.cols : firstVerticalEdge(scene)))) return true;
    }
    return false;
  }

  /** @internal Hands over what is marked, and starts afresh. */
  take(code: string): { code: string; cells: number[]; edges: number[] } {
    const failure = { code, cells: this.markedCells?.toArray() ?? [], edges: this.markedEdges?.toArray() ?? [] };
    this.failed = false;
    this.markedCells = this.markedEdges = this.markedRegions = undefined;
    return failure;
  }

  private cellMarks(): Mask {
    return (this.markedCells ??= this.scene.grid.emptyMask());
  }

  private cellsAround(corner: number): void {
    const { cols, rows } = this.scene;
    const row = Math.floor(corner / (cols + 1));
    const col = corner % (cols + 1);
    for (let y = Math.max(row - 1, 0); y <= Math.min(row, rows - 1); y++) {
      for (let x = Math.max(col - 1, 0); x <= Math.min(col, cols - 1); x++) this.cell(y * cols + x);
    }
  }
}
