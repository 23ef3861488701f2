import * as p from "../../vocabulary.js";
import { text } from "./island.text.js";
import { sizesBeside } from "./surroundings.js";

export const island = p.defineGenre({
  id: "island",
  text,
  layout: [p.circledNumbers, p.shadingAround(p.numbers)],
  gestures: p.shades({ bare: p.clues }),
  rules: {
    brNoShade: p.someOf(p.shaded),
    nmSumSizeNe: p.everyClue(sizesBeside(p.regionsOf(p.shaded))),
    csDivide: p.connected(p.either(p.shaded, p.clues)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
