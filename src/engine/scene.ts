import type { BoardExtras, Plane, Size } from "../board/board.js";
import { lengthOf } from "../board/geometry.js";
import { op, requireBoard, type Operand } from "./machine.js";
import { Grid, type Mask } from "./mask.js";
import { kernels } from "./memory.js";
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

const NO_PARTS: readonly string[] = [];

/** A board while it is read, checked or written. It and its facts are valid only until that call returns. */
export class Scene implements Size {
  declare readonly cols: number;
  declare readonly rows: number;
  /** Flags, the bank and whatever else is no plane. */
  declare readonly extras: BoardExtras;
  /** True under `conflicts`, where blank cells and edges are undecided, not empty. */
  declare unfinished: boolean;
  /** The parts in which an answer was given beside the puzzle, if one was. */
  declare answerParts: readonly string[];
  /** @internal */
  declare readonly genre: Planes;
  /** @internal The address of the grid, and then of each plane. */
  declare readonly pointers: Operand[];
  /** @internal Each fact that has been computed, then its value. */
  declare facts: unknown[] | undefined;
  // A check that is planned whole needs none of these.
  declare private values: Values[] | undefined;
  declare private cellGrid: Grid | undefined;
  declare private cornerGrid: Grid | undefined;

  /** @internal */
  constructor(genre: Planes, cols: number, rows: number, extras: BoardExtras, pointers: Operand[]) {
    this.cols = cols;
    this.rows = rows;
    this.extras = extras;
    this.unfinished = false;
    this.answerParts = NO_PARTS;
    this.genre = genre;
    this.pointers = pointers;
    this.facts = this.values = this.cellGrid = this.cornerGrid = undefined;
  }

  /** The cells. */
  get grid(): Grid {
    return (this.cellGrid ??= new Grid(this.pointers[0]));
  }

  /** The corners of the cells, frame included: one more each way. Fences join these. */
  get corners(): Grid {
    return (this.cornerGrid ??= new Grid(op(Op.CORNER_GRID, this.pointers[0])));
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
    return (values[index] ??= new Values(this.grid, this.pointers[index + 1], planes[index]));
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
      const { role, min } = planes[i];
      if (role === "answer")
        kernels.fill(this.pointers[i + 1], lengthOf(planes[i], this) << (min < 0 ? 2 : 0), min >> 31);
    }
    this.values = this.facts = undefined;
  }

  /** @internal */
  meets(condition: Condition): Operand {
    return condition(this) ? 1 : 0;
  }

  /** @internal For writing to a plane. */
  addressOf(plane: Plane): Operand {
    const index = this.indexOf(plane);
    const { min, on } = this.genre.planes[index];
    if (min < 0 !== plane.min < 0 || on !== plane.on)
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
}

/** Sets memory aside for a board. Without `blank`, the caller must write every plane. */
export function openScene(genre: Planes, cols: number, rows: number, extras: BoardExtras, blank = true): Scene {
  const { planes } = genre;
  const pointers = new Array<Operand>(planes.length + 1);
  const scene = new Scene(genre, cols, rows, extras, pointers);
  pointers[0] = kernels.newGrid(cols, rows);
  for (let i = 0; i < planes.length; i++) {
    const length = lengthOf(planes[i], scene);
    const shift = planes[i].min < 0 ? 2 : 0;
    pointers[i + 1] = blank ? kernels.newFilled(length, shift, -shift >> 1) : kernels.newArray(length, shift);
  }
  return scene;
}
