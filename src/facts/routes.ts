// Walks along links, where what matters is the order of the cells.
import { Direction } from "../board/board.js";
import { edgeCount, edgeOf, neighbourOf, opposite } from "../board/geometry.js";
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
  edges: number[];
}

// Where a line branches or a maze has loops, the verdict of pzprjs depends on these orders.
const TURN_ORDER = [Direction.down, Direction.up, Direction.right, Direction.left];
export const SEARCH_ORDER = [Direction.up, Direction.left, Direction.right, Direction.down];

/** The stretches of line that leave the cells of `stops`, each one once. */
export function segmentsOf(linksFact: Fact<Links>, stopsFact: Fact<Mask>): Fact<Segment[]> {
  return fact((scene) => {
    const links = linksFact(scene);
    const stops = stopsFact(scene);
    const passed = scene.table(edgeCount(scene));
    const segments: Segment[] = [];
    for (let from = stops.next(0); from >= 0; from = stops.next(from + 1)) {
      for (let fromSide = Direction.up as number; fromSide <= Direction.right; fromSide++) {
        if (!links.has(from, fromSide) || passed.at(edgeOf(scene, from, fromSide))) continue;
        const segment: Segment = { from, fromSide, to: -1, toSide: 0, turns: 0, edges: [] };
        segments.push(segment);
        for (let cell = from, heading = fromSide; ;) {
          const edge = edgeOf(scene, cell, heading);
          if (passed.at(edge)) break;
          passed.set(edge, 1);
          segment.edges.push(edge);
          cell = neighbourOf(scene, cell, heading);
          segment.toSide = opposite(heading);
          if (stops.has(cell)) segment.to = cell;
          const onward = segment.to < 0 ? onwardFrom(links, cell, segment.toSide) : Direction.none;
          if (onward === Direction.none) break;
          if (onward !== heading) segment.turns++;
          heading = onward;
        }
      }
    }
    return segments;
  });
}

function onwardFrom(links: Links, cell: number, behind: number): number {
  for (const direction of TURN_ORDER) if (direction !== behind && links.has(cell, direction)) return direction;
  return Direction.none;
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
