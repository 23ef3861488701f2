import * as p from "../../vocabulary.js";
import { text } from "./nothree.text.js";
import { unevenness } from "./spacing.js";

const dots = p.dots({ glyphs: { 1: [{ shape: "circle", tone: "paper", size: 0.32 }] } });
const [onCells, onEdges, onCorners] = [p.filled(dots.cells), p.linksWith(dots.edges, 1), p.filled(dots.corners)];

const noEvenThree = (direction: number): p.Rule => p.every(p.shaded, unevenness(p.shaded, direction), p.otherThan(0));

export const nothree = p.defineGenre({
  id: "nothree",
  text,
  layout: [dots, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    brNoShade: p.scatteredShading.brNoShade,
    csAdjacent: p.scatteredShading.csAdjacent,
    // Two shaded cells at a dot on an edge are adjacent.
    csGt1: p.every(onCorners, p.cellsAtCorner(p.shaded), p.atMost(1)),
    cuDivideRB: p.scatteredShading.cuDivideRB,
    csDistance: p.allOf(noEvenThree(p.Direction.right), noEvenThree(p.Direction.down)),
    csLt1: p.allOf(
      p.coveredBy(onCells, p.shaded),
      p.noNeighbours(p.both(onEdges, p.linksWithin(p.unshaded))),
      p.every(onCorners, p.cellsAtCorner(p.shaded), p.atLeast(1)),
    ),
  },
});
