// Walks along links, where what matters is the order of the cells.
import { Direction } from "../board/board.js";
import { Exits, type Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import { fact, type Fact } from "./fact.js";

/** Where a maze has loops, the codes of pzprjs depend on this order. */
export const SEARCH_ORDER = [Direction.up, Direction.left, Direction.right, Direction.down];

/** The cells of a way between two cells of one region, found depth first. Empty if there is none. */
export function route(regions: Regions, start: number, goal: number): Mask {
  const { grid, links } = regions;
  const cells = grid.emptyMask();
  if (regions.at(start) === 0 || regions.at(start) !== regions.at(goal)) return cells;
  const exits = links.exitsAt(grid.all.list());
  const offsets = [0, -grid.cols, grid.cols, -1, 1];
  const seen = grid.emptyMask();
  const way = [start];
  for (let cell = start; cell !== goal; cell = way[way.length - 1]) {
    seen.add(cell);
    const open = exits.read(cell) << 1;
    let i = 0;
    while (i < 4 && (!(open & (1 << SEARCH_ORDER[i])) || seen.has(cell + offsets[SEARCH_ORDER[i]]))) i++;
    if (i < 4) way.push(cell + offsets[SEARCH_ORDER[i]]);
    else way.pop();
  }
  for (const cell of way) cells.add(cell);
  return cells;
}

/** The way through a maze from one cell to another. Once there is one it is final: the genre must forbid loops. */
export function routeBetween(regionsFact: Fact<Regions>, start: Fact<Mask>, goal: Fact<Mask>): Fact<Mask> {
  return fact((scene) => {
    const regions = regionsFact(scene);
    const cells = route(regions, start(scene).next(0), goal(scene).next(0));
    return cells.next(0) >= 0 || regions.isDecided ? cells : cells.upTo(regions.grid.all);
  });
}

/** The cells inside the lines, by the parity of those to their left. None until all lines are closed loops. */
export function insideLoop(linksFact: Fact<Links>): Fact<Mask> {
  return fact((scene) => {
    const links = linksFact(scene);
    const { down, grid } = links;
    const cells = grid.emptyMask();
    const isOpen = links.withExits(Exits.one | Exits.three | Exits.four).next(0) >= 0;
    // Every row is crossed an even number of times, so the lines pair up within it.
    for (let from = isOpen ? -1 : down.next(0); from >= 0;) {
      const to = down.next(from + 1);
      for (let cell = from + 1; cell <= to; cell++) cells.add(cell + grid.cols);
      from = down.next(to + 1);
    }
    return links.isDecided ? cells : cells.upTo(grid.all);
  });
}
