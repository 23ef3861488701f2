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
