// Measures of where a loop lies, as seen from a cell.
import * as p from "../../vocabulary.js";

/** How many links run along the ray of a cell's arrow, as far as the frame. One that leaves the cell itself does not count. */
export function linksAlongArrow(links: p.Fact<p.Links>): p.Measure {
  const counts = p.DIRECTIONS.map((way) => p.alongArrow(p.leaving(links, way)));
  return (places, scene) => {
    const directions = scene.plane(p.arrows).atCells(places.cells());
    const intervals = counts.map((count) => count(places, scene));
    const own = (end: "least" | "most"): p.Column =>
      intervals
        .map((interval, i) => interval[end].and(directions.equals(p.DIRECTIONS[i])))
        .reduce((some, next) => some.or(next));
    const least = own("least");
    return { ...intervals[0], least, most: scene.get(links).isExact ? least : own("most") };
  };
}

/**
 * 1 if a cell lies inside the lines, by the parity of those to its left, and else 0. It lacks that until all lines
 * are closed loops, and then takes them as final: the genre must forbid a second loop.
 */
export function enclosed(linksFact: p.Fact<p.Links>): p.Measure {
  return (places, scene) => {
    const [cells, links] = [places.cells(), scene.get(linksFact)];
    const { all } = links.grid;
    const none = links.grid.emptyMask();
    // Each row is cut after every line, and regions are numbered in reading order.
    const pieces = new p.Regions(all, new p.Links(links.sure.down.beside(0, -1).not(), none));
    const rowStarts = cells.minus(p.column(places, scene).least).on(links.grid);
    const crossed = pieces.idsAt(cells).minus(pieces.idsAt(rowStarts));

    const closed = none.orUnless(links.withExits(p.Exits.one | p.Exits.three | p.Exits.four).any(), all);
    const isKnown = links.isExact
      ? closed
      : closed.orUnless(links.down.any(), none.orUnless(links.undecided.any(), closed));
    return p.exact(crossed.and(1), isKnown.sure.at(cells));
  };
}
