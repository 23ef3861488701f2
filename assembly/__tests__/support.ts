import { lengthOf, newArray } from "../column";
import { Grid, hasBit, newGrid } from "../grid";
import { Regions, label, regionAt } from "../label";
import { allocate, allocateFilled, intAt, release, setInt } from "../memory";
import { selectBytes } from "../select";

// as-pect's runtime owns the heap, so the kernels' stack lives in one block of it.
release((heap.alloc(1 << 21) + 15) & ~15);

export class Picture {
  constructor(
    public grid: Grid,
    public mask: usize,
  ) {}

  label(diagonal: bool = false): Regions {
    return label(this.grid, this.mask, this.mask, this.mask, diagonal);
  }
}

/** Rows of "#" and ".", with slashes between them. */
export function picture(text: string): Picture {
  const rows = text.split("/");
  const grid = newGrid(rows[0].length, rows.length, 0);
  const flat = rows.join("");
  const cells = allocate(flat.length);
  for (let i = 0; i < flat.length; i++) store<u8>(cells + i, u8(flat.charAt(i) == "#"));
  return new Picture(grid, selectBytes(grid, cells, flat.length, 0b10));
}

export function show(grid: Grid, mask: usize): string {
  let text = "";
  for (let cell = 0; cell < grid.cells; cell++) {
    text += (cell > 0 && cell % grid.cols == 0 ? "/" : "") + (hasBit(mask, cell) ? "#" : ".");
  }
  return text;
}

export function showLabels(regions: Regions): string {
  let text = "";
  for (let cell = 0; cell < regions.grid.cells; cell++) {
    text += (cell > 0 && cell % regions.grid.cols == 0 ? "/" : "") + regionAt(regions, cell).toString();
  }
  return text;
}

export function column(values: i32[]): usize {
  const out = newArray(values.length, 2);
  for (let row = 0; row < values.length; row++) setInt(out, row, values[row]);
  return out;
}

export function showColumn(values: usize): string {
  let text = "";
  for (let row = 0; row < lengthOf(values); row++) text += (row > 0 ? " " : "") + intAt(values, row).toString();
  return text;
}

export function showBytes(at: usize, count: i32): string {
  let text = "";
  for (let i = 0; i < count; i++) text += load<u8>(at + i).toString(36);
  return text;
}

/** Text as the scanner needs it: with a line feed and spaces after it. */
export function padded(text: string): usize {
  const at = allocateFilled(text.length + 145, 32);
  String.UTF8.encodeUnsafe(changetype<usize>(text), text.length, at);
  store<u8>(at + text.length, 10);
  return at;
}
