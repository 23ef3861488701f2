// Sets of cells as points of the other grids, and the cells of offset rows.
import { OFFSETS, rowOffsets } from "../board/planes.js";
import { Column } from "../engine/column.js";
import { Links } from "../engine/links.js";
import { op } from "../engine/machine.js";
import type { Grid, Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Scene } from "../engine/scene.js";
import { formula, type Fact } from "./fact.js";

/** The top left corners of some cells or, with `start`, the points of a larger grid from there on. */
export function embedded(scene: Scene, cells: Mask, grid: Grid = scene.corners, start = 0): Mask {
  scene.grid.operandOf(cells);
  return cells.transformed(Op.EMBED, grid.pointer, start, grid);
}

/** The 2×2 squares of points that have one of `firsts` at their top left. */
function withThreeMore(firsts: Mask): Mask {
  const upper = firsts.or(firsts.beside(-1, 0));
  return upper.or(upper.beside(0, -1));
}

/** The corners of some cells. */
export function cornersOf(cells: Fact<Mask>): Fact<Mask> {
  return formula((scene) => withThreeMore(embedded(scene, scene.get(cells))));
}

/** The corners that are not on the frame. */
export const innerCorners = /* @__PURE__ */ formula(({ corners: { all } }) => all.beside(1, 1).and(all.beside(-1, -1)));

/** The edges of the frame, as links between corners. */
export const alongFrame = /* @__PURE__ */ formula(({ corners: { all } }) => {
  const offFrame = new Links(all.beside(0, 1).and(all.beside(0, -1)), all.beside(1, 0).and(all.beside(-1, 0)));
  return Links.within(all).without(offFrame);
});

/** The cells of each 2×2 square that some links join all round. */
export function inSquaresOf(links: Fact<Links>): Fact<Mask> {
  return formula((scene) => {
    const { right, down } = scene.get(links);
    return withThreeMore(right.and(right.beside(0, 1)).and(down).and(down.beside(1, 0)));
  });
}

/** Some cells as points of `scene.surround`. */
export function inSurround(cells: Fact<Mask>): Fact<Mask> {
  return formula((scene) => embedded(scene, scene.get(cells), scene.surround, op(Op.PLUS, scene.surround.width, 1)));
}

/** Whether the board's `rowOffsets` have a property, as a number. */
const offsetsHave = (scene: Scene, key: "indented" | "short"): number =>
  scene.given((board) => +OFFSETS[board.plane(rowOffsets).at(0)][key]);

const indented = /* @__PURE__ */ formula((scene) => {
  const { grid } = scene;
  const cells = Column.indices(grid.area);
  const rows = cells.alike(op(Op.COORDINATE, grid.pointer, cells.pointer, 1));
  return grid.maskWhere(rows.and(1).equals(offsetsHave(scene, "indented")));
});

/** The cells that a board of offset rows has: all but the last of a short row. */
export const bricks = /* @__PURE__ */ formula((scene) => {
  const { all } = scene.grid;
  const missing = scene.get(indented).without(all.beside(1, 0));
  return all.without(missing).orUnless(offsetsHave(scene, "short"), all);
});

/** In offset rows: the cells whose neighbour, to the left (-1) or right (1) and `dy` rows below, is among some cells. */
export function besideBrick(cells: Fact<Mask>, dx: -1 | 1, dy: -1 | 0 | 1): Fact<Mask> {
  return formula((scene) => {
    const set = scene.get(cells).and(scene.get(bricks));
    if (dy === 0) return set.beside(dx, 0);
    const isIndented = scene.get(indented);
    return set
      .beside(Math.max(dx, 0), dy)
      .and(isIndented)
      .or(set.beside(Math.min(dx, 0), dy).without(isIndented));
  });
}
