import type { BoardExtras, Plane, Size } from "../board/board.js";
import { lengthOf } from "../board/geometry.js";
import { Grid } from "./mask.js";
import { kernels } from "./memory.js";
import { Values } from "./values.js";

/** A board while it is read, checked or written. It and its facts are valid only until that call returns. */
export class Scene implements Size {
  declare readonly cols: number;
  declare readonly rows: number;
  /** The cells. */
  declare readonly grid: Grid;
  /** Flags, the bank and whatever else is no plane. */
  declare readonly extras: BoardExtras;
  /** True under `conflicts`, where blank cells and edges are undecided, not empty. */
  declare unfinished: boolean;
  /** True if the answer came as region ids, so that its "no wall" marks are claims and not aids. */
  declare joinsBind: boolean;
  /** @internal */
  declare readonly planes: readonly Plane[];
  /** @internal */
  declare readonly values: Values[];
  /** @internal Each fact that has been computed, then its value. */
  declare readonly facts: unknown[];
  declare private cornerGrid: Grid | undefined;

  /** @internal Without `blank`, the caller must write every plane. */
  constructor(planes: readonly Plane[], cols: number, rows: number, extras: BoardExtras, blank: boolean) {
    this.cols = cols;
    this.rows = rows;
    this.grid = new Grid(cols, rows);
    this.extras = extras;
    this.unfinished = this.joinsBind = false;
    this.planes = planes;
    this.values = new Array<Values>(planes.length);
    this.facts = [];
    this.cornerGrid = undefined;
    for (let i = 0; i < planes.length; i++) {
      const wide = planes[i].min < 0;
      const length = lengthOf(planes[i], this);
      const size = wide ? 4 * length : length;
      const pointer = blank ? kernels.allocateFilled(size, wide ? 255 : 0) : kernels.allocate(size);
      this.values[i] = new Values(this.grid, pointer, length, wide);
    }
  }

  /** The corners of the cells, frame included: one more each way. Fences join these. */
  get corners(): Grid {
    return (this.cornerGrid ??= new Grid(this.cols + 1, this.rows + 1));
  }

  /** The values of the genre's plane with that plane's name. */
  plane(plane: Plane): Values {
    const { planes } = this;
    for (let i = 0; i < planes.length; i++) if (planes[i] === plane) return this.values[i];
    const { name } = plane;
    for (let i = 0; i < planes.length; i++) if (planes[i].name === name) return this.values[i];
    throw new TypeError(`the genre has no plane "${name}": name it in a section of its file or in its planes`);
  }

  /** Scratch space for a rule: `length` whole numbers that start as 0, or as -1. */
  table(length: number, initial: 0 | -1 = 0): Values {
    return new Values(this.grid, kernels.allocateFilled(4 * length, initial), length, true);
  }
}
