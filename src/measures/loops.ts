import { Exits, Links } from "../engine/links.js";
import { Regions } from "../engine/regions.js";
import type { Fact } from "../facts/fact.js";
import { column } from "./cells.js";
import { exact, type Measure } from "./measure.js";

/**
 * 1 if a cell lies inside the lines, by the parity of those to its left, and else 0. It lacks that until all lines
 * are closed loops, and then takes them as final: the genre must forbid a second loop.
 */
export function insideLoop(linksFact: Fact<Links>): Measure {
  return (places, scene) => {
    const [cells, links] = [places.cells(), scene.get(linksFact)];
    const { all } = links.grid;
    const none = links.grid.emptyMask();
    // Each row is cut after every line, and regions are numbered in reading order.
    const pieces = new Regions(all, new Links(links.sure.down.beside(0, -1).not(), none));
    const rowStarts = cells.minus(column(places, scene).least).on(links.grid);
    const crossed = pieces.idsAt(cells).minus(pieces.idsAt(rowStarts));

    const closed = none.orUnless(links.withExits(Exits.one | Exits.fork).any(), all);
    const isKnown = links.isExact
      ? closed
      : closed.orUnless(links.down.any(), none.orUnless(links.undecided.any(), closed));
    return exact(crossed.and(1), isKnown.sure.at(cells));
  };
}
