import * as p from "../../vocabulary.js";
import { text } from "./cave.text.js";

export const cave = p.defineGenre({
  id: "cave",
  aliases: ["bag"],
  text,
  layout: [p.numbers, p.shadingAround(p.numbers), p.pencilLines],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cuDivide: p.connected(p.unshaded),
    csConnOut: p.reachFrame(p.regionsOf(p.shaded)),
    nmSumViewNe: p.everyClue(p.view(p.unshaded)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
