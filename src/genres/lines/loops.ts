// What the genres share that draw one loop from cell to cell.
import * as p from "../../vocabulary.js";

/** The cells with two steps, which the loop passes through. */
export const passed = /* @__PURE__ */ p.withExits(p.steps, p.Exits.two);

/** The steps of the loop, where no more can come to some cells. The genre's rules must make that so. */
export function stepsAvoiding(cells: p.Fact<p.Mask>): p.Fact<p.Links> {
  return p.growingOnlyIn(p.steps, p.linksWithin(p.not(p.soFar(cells))));
}

/** With the flag "f", the loop visits every cell. */
export const fillsBoardIfFlagged = (): p.Rule => p.whenFlag("f", p.coveredBy(p.allCells, p.visited));
