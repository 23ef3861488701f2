import * as p from "../../vocabulary.js";
import { blackCircles, cluesAndShading, holes, whiteCircles } from "./gravel-clues.js";
import { text } from "./gravel.text.js";

const areas = p.areas({ cells: p.except(p.unshaded, p.either(holes, blackCircles)) });
const squares = p.squaresAmong(areas);

/** Shading never lies all along the side of a square that faces one way. */
function supported(dx: number, dy: number): p.Rule {
  const unsupported = p.beside(p.shaded, dx, dy);
  return p.every(squares, p.uncounted(p.count(unsupported)), p.atMost(p.sum(p.width, -1)));
}

export const gravel = p.defineGenre({
  id: "gravel",
  text,
  layout: [cluesAndShading(), p.divisionAmongShading(holes)],
  bareAnswer: "regions",
  gestures: null,
  rules: {
    circleShade: p.noneOf(p.shaded, whiteCircles),
    circleUnshade: p.coveredBy(blackCircles, p.shaded),
    bkSameTouch: p.allDiffer(p.touching(squares), p.size),
    bkSideNe: p.everyClue(p.ofRegion(squares, p.width)),
    bkNoSupport: p.allOf(supported(0, 1), supported(1, 0)),
    bkSizeNe: p.everyClue(p.ofRegion(p.regionsOf(p.shaded), p.size)),
    bkNotSquare: p.allSquares(areas, { mayHoldWalls: true }),
    xClueShaded: p.noneOf(p.shaded, holes),
  },
});
