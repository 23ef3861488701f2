import * as p from "../../vocabulary.js";

/** No line closes a ring. Unlike `noCycle`, it marks the whole line, and can be planned. */
export function noClosedLine(linksFact: p.Fact<p.Links>): p.Rule {
  const lines = p.pathsOf(p.formula((scene) => scene.get(linksFact).sure));
  const links = p.linksInside(p.formula((scene) => scene.get(linksFact).sure));
  // A tree has one link fewer than cells.
  return p.every(lines, p.uncounted(links), p.atMost(p.sum(p.size, -1)));
}
