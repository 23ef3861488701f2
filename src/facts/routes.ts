// Walks along links, where what matters is the order of the cells.
import { Direction } from "../board/board.js";
import { opposite } from "../board/geometry.js";
import { exitsByCell, type Links } from "../engine/links.js";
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

// Further bits beside a cell's exits: that walks stop there, and for each exit that it has been walked.
const STOP = 1;
const WALKED = 5;

/** For each `Direction`, what a step adds to a cell's index. */
const offsetsFor = (cols: number): number[] => [0, -cols, cols, -1, 1];

/** Where a line branches, it goes on as it does in pzprjs. */
function onwardFrom(exits: number, behind: number): number {
  const rest = exits & ~(1 << behind);
  if (rest & (1 << Direction.down)) return Direction.down;
  if (rest & (1 << Direction.up)) return Direction.up;
  if (rest & (1 << Direction.right)) return Direction.right;
  return rest & (1 << Direction.left) ? Direction.left : Direction.none;
}

/** The stretches of line that leave the cells of `stops`, each one once. */
export function segmentsOf(linksFact: Fact<Links>, stopsFact: Fact<Mask>): Fact<Segment[]> {
  return fact((scene) => {
    const state = exitsByCell(linksFact(scene));
    const stops = stopsFact(scene).toArray();
    for (const stop of stops) state[stop] |= STOP;
    const offsets = offsetsFor(scene.cols);
    const segments: Segment[] = [];
    for (const from of stops) {
      for (let fromSide: number = Direction.up; fromSide <= Direction.right; fromSide++) {
        if (!(state[from] & (1 << fromSide)) || state[from] & (1 << (WALKED + fromSide))) continue;
        const cells = [from];
        let to = from;
        let toSide = 0;
        let turns = 0;
        for (let heading = fromSide; heading !== Direction.none && !(state[to] & (1 << (WALKED + heading)));) {
          state[to] |= 1 << (WALKED + heading);
          cells.push((to += offsets[heading]));
          toSide = opposite(heading);
          state[to] |= 1 << (WALKED + toSide);
          const onward = state[to] & STOP ? Direction.none : onwardFrom(state[to], toSide);
          if (onward !== heading && onward !== Direction.none) turns++;
          heading = onward;
        }
        segments.push({ from, fromSide, to: state[to] & STOP ? to : -1, toSide, turns, cells });
      }
    }
    return segments;
  });
}

/** The cells of a way between two cells of one region, found depth first. Empty if there is none. */
export function routeIn(regionsFact: Fact<Regions>, endsFact: Fact<readonly number[]>): Fact<Mask> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const [start, goal] = endsFact(scene);
    const route = scene.grid.emptyMask();
    if (regions.at(start) === 0 || regions.at(start) !== regions.at(goal)) return route;
    const exits = exitsByCell(regions.links);
    const offsets = offsetsFor(scene.cols);
    const way = [start];
    for (let cell = start; cell !== goal; cell = way[way.length - 1]) {
      exits[cell] |= STOP;
      let i = 0;
      while (i < 4 && (!(exits[cell] & (1 << SEARCH_ORDER[i])) || exits[cell + offsets[SEARCH_ORDER[i]]] & STOP)) i++;
      if (i < 4) way.push(cell + offsets[SEARCH_ORDER[i]]);
      else way.pop();
    }
    for (const cell of way) route.add(cell);
    return route;
  });
}
