import * as p from "../../vocabulary.js";
import { text } from "./nurimisaki.text.js";

/** The cells, shaded or not, with exactly one unshaded neighbour. */
const capes = p.withNeighbours(p.unshaded, 1);

export const nurimisaki = p.defineGenre({
  id: "nurimisaki",
  text,
  layout: [p.circledNumbers, p.shadingAround(p.numbers)],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    cuDivide: p.connected(p.unshaded),
    nmSumViewNe: p.everyClue(p.view(p.unshaded)),
    cu2x2: p.no2x2(p.unshaded),
    circleNotPromontory: p.coveredBy(p.clues, capes),
    nonCirclePromontory: p.coveredBy(p.both(p.unshaded, capes), p.clues),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
