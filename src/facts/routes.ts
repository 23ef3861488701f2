// Walks along links, where what matters is the order of the cells.
import { neighbourOf, opposite } from "../board/geometry.js";
import { Exits, type Links } from "../engine/links.js";
import { isZero, op, type Operand } from "../engine/machine.js";
import { Mask } from "../engine/mask.js";
import { ints } from "../engine/memory.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import { formula, type Fact } from "./fact.js";

/** The cells of a way between two cells of one region, found depth first. Empty if there is none. */
export function route({ grid, links, members }: Regions, start: Operand, goal: Operand): Mask {
  return new Mask(grid, op(Op.ROUTE, grid.pointer, links.right.pointer, links.down.pointer, start, goal)).and(
    members.sure,
  );
}

/** The way through a maze from one cell to another. Once there is one it is final: the genre must forbid loops. */
export function routeBetween(regionsFact: Fact<Regions>, start: Fact<Mask>, goal: Fact<Mask>): Fact<Mask> {
  return formula((scene) => {
    const regions = scene.get(regionsFact);
    const [from, to] = [start, goal].map((cells) =>
      scene
        .get(cells)
        .and(regions.grid.all)
        .list()
        .total("min", 2 ** 30),
    );
    const cells = route(regions, from, to);
    if (regions.isExact) return cells;
    return cells.orUnless(op(Op.PICK, cells.any(), 1, isZero(regions.undecided.any())), cells.upTo(regions.grid.all));
  });
}

/** The points that a line reaches, in order, and the `Direction` in which it goes on from each, or would. */
export interface Walk {
  readonly points: number[];
  readonly directions: number[];
}

const bitOf = (base: number, point: number): number => (point < 0 ? 0 : (ints[base + (point >> 5)] >> point) & 1);

/**
 * Follows the sure links from one step after `start`, until they end or it is back. It turns only
 * where exactly two meet, and not on `straightOn`. For a plain function.
 */
export function walk(links: Links, start: number, direction: number, straightOn?: Mask): Walk {
  const { grid } = links;
  if (straightOn) grid.operandOf(straightOn);
  const { cols } = grid;
  const [right, down] = [links.right.pointer >> 2, links.down.pointer >> 2];
  const straight = straightOn && straightOn.pointer >> 2;
  const points: number[] = [];
  const directions: number[] = [];
  for (let point = neighbourOf(grid, start, direction); point >= 0;) {
    const exits =
      bitOf(down, point - cols) |
      (bitOf(down, point) << 1) |
      (bitOf(right, point - 1) << 2) |
      (bitOf(right, point) << 3);
    if ((Exits.two >> exits) & 1 && !(straight && bitOf(straight, point))) {
      const onward = exits & ~(1 << (opposite(direction) - 1));
      direction = 32 - Math.clz32(onward & 3 || onward);
    }
    if (points.length > 0 && point === points[0] && direction === directions[0]) break;
    points.push(point);
    directions.push(direction);
    if (point === start || !((exits >> (direction - 1)) & 1)) break;
    point += (direction > 2 ? 1 : cols) * (direction & 1 ? -1 : 1);
  }
  return { points, directions };
}
