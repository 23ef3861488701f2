// Walks along links, where what matters is the order of the cells.
import { Direction } from "../board/board.js";
import { neighbourOf, opposite } from "../board/geometry.js";
import type { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import { fact, type Fact } from "./fact.js";

/** A stretch of line from one stop to the next. */
export interface Segment {
  from: number;
  /** The `Direction` in which it leaves `from`. */
  fromSide: number;
  /** The stop that it reaches, or -1. */
  to: number;
  toSide: number;
  turns: number;
  /** The cells that it runs through, both ends included. */
  cells: number[];
}

/** Where a maze has loops, or a region several numbers, the codes of pzprjs depend on this order. */
export const SEARCH_ORDER = [Direction.up, Direction.left, Direction.right, Direction.down];

/** The stretches of line that leave the cells of `stops`, each one once. */
export function segmentsOf(linksFact: Fact<Links>, stopsFact: Fact<Mask>): Fact<Segment[]> {
  return fact((scene) => {
    const links = linksFact(scene);
    const stops = stopsFact(scene);
    const { cols } = scene;
    const offsets = [0, -cols, cols, -1, 1];
    // For each cell, a bit for each `Direction` in which its link has been walked.
    const walked = scene.table(cols * scene.rows);
    const segments: Segment[] = [];
    for (let from = stops.next(0); from >= 0; from = stops.next(from + 1)) {
      for (let fromSide = Direction.up as number; fromSide <= Direction.right; fromSide++) {
        if (walked.at(from) & (1 << fromSide) || !links.has(from, fromSide)) continue;
        const segment: Segment = { from, fromSide, to: -1, toSide: 0, turns: 0, cells: [from] };
        segments.push(segment);
        walked.set(from, walked.at(from) | (1 << fromSide));
        for (let cell = from, heading = fromSide; heading !== Direction.none;) {
          cell += offsets[heading];
          const behind = (segment.toSide = opposite(heading));
          const before = walked.at(cell);
          if (stops.has(cell)) segment.to = cell;
          const onward = segment.to < 0 ? onwardFrom(links, cell, behind) : Direction.none;
          if (onward !== heading && onward !== Direction.none) segment.turns++;
          segment.cells.push(cell);
          walked.set(cell, before | (1 << behind) | (1 << onward));
          heading = before & (1 << onward) ? Direction.none : onward;
        }
      }
    }
    return segments;
  });
}

/** Where a line branches, it goes on as it does in pzprjs. */
function onwardFrom(links: Links, cell: number, behind: number): number {
  if (behind !== Direction.down && links.down.has(cell)) return Direction.down;
  if (behind !== Direction.up && links.has(cell, Direction.up)) return Direction.up;
  if (behind !== Direction.right && links.right.has(cell)) return Direction.right;
  return behind !== Direction.left && links.right.has(cell - 1) ? Direction.left : Direction.none;
}

/** The cells of a way between two cells of one region, found depth first. Empty if there is none. */
export function routeIn(regionsFact: Fact<Regions>, endsFact: Fact<readonly number[]>): Fact<Mask> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const [start, goal] = endsFact(scene);
    const route = scene.grid.emptyMask();
    if (regions.at(start) === 0 || regions.at(start) !== regions.at(goal)) return route;
    const { links } = regions;
    const cameFrom = scene.table(scene.cols * scene.rows, -1);
    cameFrom.set(start, start);
    for (let cell = start; cell !== goal;) {
      let next = cameFrom.at(cell);
      for (const direction of SEARCH_ORDER) {
        if (!links.has(cell, direction) || cameFrom.at(neighbourOf(scene, cell, direction)) >= 0) continue;
        next = neighbourOf(scene, cell, direction);
        cameFrom.set(next, cell);
        break;
      }
      cell = next;
    }
    for (let cell = goal; !route.has(cell); cell = cameFrom.at(cell)) route.add(cell);
    return route;
  });
}
