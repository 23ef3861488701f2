import { isWide, type BoardExtras, type Plane, type Size } from "../board/board.js";
import { edgeCount, lengthOf } from "../board/geometry.js";
import { op, requireBoard, word, type Operand } from "./machine.js";
import { Grid, type Mask } from "./mask.js";
import { bytes, kernels } from "./memory.js";
import * as Op from "./ops.js";
import { Values } from "./values.js";

/** Something that is true of a board. Call it with the scene to get it. */
export interface Fact<T> {
  (scene: Scene): T;
  /** @internal It only combines other facts, so it can be planned. */
  readonly isFormula?: boolean;
}

/** What a scene needs to know of its genre. */
export interface Planes {
  readonly planes: readonly Plane[];
  /** By the name of a plane of marks, the cells on which the rules let nothing be drawn. */
  readonly barred?: Readonly<Record<string, Fact<Mask>>>;
}

/** A question about a board's flags or its answer's form, which no plane answers. */
export type Condition = (scene: Scene) => boolean;

/** A number or an address that the host works out before a plan runs. */
export type Given = (scene: Scene) => number;

/** By the index of a plane, what copies it and puts the copy in its place. */
const DRAFTS: Given[] = [];

function draft(scene: Scene, index: number): number {
  const { pointers } = scene;
  const length = lengthOf(scene.genre.planes[index], scene);
  const copy = kernels.newArray(length, 0);
  bytes.copyWithin(copy, pointers[index + 1], pointers[index + 1] + length);
  return (pointers[index + 1] = copy);
}

const NO_PARTS: readonly string[] = [];

/** A board while it is read, checked or written. It and its facts are valid only until that call returns. */
export class Scene implements Size {
  declare readonly cols: number;
  declare readonly rows: number;
  /** Flags, the bank and whatever else is no plane. */
  declare extras: BoardExtras;
  /** True under `conflicts`, where blank cells and edges are undecided, not empty. */
  declare unfinished: boolean;
  /** @internal Whether corollaries count. */
  declare looksAhead: boolean;
  /** The parts in which an answer was given beside the puzzle, if one was. */
  declare answerParts: readonly string[];
  /** @internal The symbols of that answer that are the user's own, with ours for each. */
  declare renamedSymbols: ReadonlyMap<string, string> | undefined;
  /** @internal */
  declare readonly genre: Planes;
  /** @internal The address of the grid, and then of each plane. */
  declare readonly pointers: Operand[];
  /** @internal Each fact that has been computed, then its value. */
  declare facts: unknown[] | undefined;
  // A check that is planned whole needs none of these.
  declare private values: Values[] | undefined;
  declare private cellGrid: Grid | undefined;
  declare private otherGrids: Grid[] | undefined;

  /** @internal */
  constructor(genre: Planes, cols: number, rows: number, extras: BoardExtras, pointers: Operand[]) {
    this.cols = cols;
    this.rows = rows;
    this.extras = extras;
    this.unfinished = this.looksAhead = false;
    this.answerParts = NO_PARTS;
    this.genre = genre;
    this.pointers = pointers;
    this.facts = this.values = this.cellGrid = this.otherGrids = this.renamedSymbols = undefined;
  }

  /** The cells. */
  get grid(): Grid {
    return (this.cellGrid ??= new Grid(this.pointers[0]));
  }

  /** The corners of the cells, frame included: one more each way. Fences join these. */
  get corners(): Grid {
    return this.gridOf(Op.CORNERS, this.grid.width, this.grid.height, 1);
  }

  /** The cells and a ring around them, into which lines through the frame lead. */
  get surround(): Grid {
    return this.gridOf(Op.SURROUND, this.grid.width, this.grid.height, 2);
  }

  /** The places outside the grid, as one row. */
  get outside(): Grid {
    return this.gridOf(Op.OUTSIDE, word(this.pointers[this.indexOf(this.outsidePlane) + 1], -1), 1, 0);
  }

  /** @internal All of a genre's lie alike. */
  get outsidePlane(): Plane {
    const plane = this.genre.planes.find(({ on }) => on === "outside");
    if (plane) return plane;
    throw new TypeError("the genre has no plane outside the grid");
  }

  /** @deprecated Whether `answerParts` has "regions". */
  get joinsBind(): boolean {
    return this.answerParts.includes("regions");
  }

  set joinsBind(isBound: boolean) {
    this.answerParts = [...this.answerParts.filter((part) => part !== "regions"), ...(isBound ? ["regions"] : [])];
  }

  /** The values of the genre's plane with that plane's name. */
  plane(plane: Plane): Values {
    const index = this.indexOf(plane);
    const { planes } = this.genre;
    const values = (this.values ??= new Array<Values>(planes.length));
    const { on } = planes[index];
    const grid = on === "corners" ? this.corners : on === "outside" ? this.outside : this.grid;
    return (values[index] ??= new Values(grid, this.pointers[index + 1], planes[index]));
  }

  /** A fact of this board. In a formula, this keeps a fact that is none from being planned. */
  get<T>(fact: Fact<T>): T {
    if (!fact.isFormula) requireBoard();
    return fact(this);
  }

  /** Scratch space for a rule: `length` whole numbers that start as 0, or as -1. */
  table(length: number, initial: 0 | -1 = 0): Values {
    requireBoard();
    if (!(length >= 0 && length < 2 ** 28)) throw new RangeError(`a table cannot have the length ${length}`);
    const on = length >= this.cols * this.rows ? "cells" : "fewer places";
    return new Values(this.grid, kernels.newFilled(length, 2, initial), { name: "a table", on, min: -1 });
  }

  /** @internal */
  clearAnswer(): void {
    const { planes } = this.genre;
    for (let i = 0; i < planes.length; i++) {
      if (planes[i].role !== "answer") continue;
      const shift = isWide(planes[i]) ? 2 : 0;
      kernels.fill(this.pointers[i + 1], lengthOf(planes[i], this) << shift, -shift >> 1);
    }
    // The extras may be a caller's own board.
    if (this.extras.segments) this.extras = { ...this.extras, segments: [] };
    this.values = this.facts = undefined;
  }

  /** @internal Drops all that was worked out, as its memory has been freed. */
  forget(): void {
    this.values = this.facts = this.otherGrids = undefined;
  }

  /** @internal */
  given(compute: Given): Operand {
    return compute(this);
  }

  /** @internal Whether the rules are to make the marks that they force, and not to report. Only a plan does that. */
  get isForcing(): boolean {
    return false;
  }

  /** @internal The copy of a plane of bytes that takes those marks, while the plan still reads the plane itself. */
  draftOf(plane: Plane): Operand {
    const index = this.indexOf(plane);
    return this.given((DRAFTS[index] ??= (board) => draft(board, index)));
  }

  /** @internal How many places there are of a kind in ops.ts. */
  countOf(kind: number): number {
    if (kind === Op.CELLS) return this.cols * this.rows;
    if (kind === Op.EDGES) return edgeCount(this);
    return lengthOf(kind === Op.CORNERS ? { on: "corners" } : this.outsidePlane, this);
  }

  /** @internal For writing to a plane. */
  addressOf(plane: Plane): Operand {
    const index = this.indexOf(plane);
    const own = this.genre.planes[index];
    if (own !== plane && (isWide(own) !== isWide(plane) || own.on !== plane.on))
      throw new TypeError(`the genre has two unlike planes named "${plane.name}"`);
    this.values?.[index]?.forget();
    return this.pointers[index + 1];
  }

  /** @internal */
  indexOf({ name }: Plane): number {
    const { planes } = this.genre;
    for (let i = 0; i < planes.length; i++) if (planes[i].name === name) return i;
    throw new TypeError(`the genre has no plane "${name}": name it in its layout, or in a section of its file`);
  }

  private gridOf(kind: number, cols: Operand, rows: Operand, more: number): Grid {
    return ((this.otherGrids ??= [])[kind] ??= new Grid(op(Op.NEW_GRID, cols, rows, more, more, kind)));
  }
}

/** Sets memory aside for a board. Without `blank`, the caller must write every plane. */
export function openScene(genre: Planes, cols: number, rows: number, extras: BoardExtras, blank = true): Scene {
  const { planes } = genre;
  const pointers = new Array<Operand>(planes.length + 1);
  const scene = new Scene(genre, cols, rows, extras, pointers);
  pointers[0] = kernels.newGrid(cols, rows, Op.CELLS);
  for (let i = 0; i < planes.length; i++) {
    const length = lengthOf(planes[i], scene);
    const shift = isWide(planes[i]) ? 2 : 0;
    pointers[i + 1] = blank ? kernels.newFilled(length, shift, -shift >> 1) : kernels.newArray(length, shift);
  }
  return scene;
}
