import * as p from "../../vocabulary.js";
import { text } from "./cave.text.js";

const alongFrame = p.withNeighbours(p.allCells, 0, 3);

export const cave = p.defineGenre({
  id: "cave",
  aliases: ["bag"],
  text,
  layout: [p.numbers, p.shadingAround(p.numbers), p.pencilLines],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cuDivide: p.connected(p.unshaded),
    csConnOut: p.every(p.regionsOf(p.shaded), p.uncounted(p.count(alongFrame)), p.atLeast(1)),
    nmSumViewNe: p.everyClue(p.view(p.unshaded)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
