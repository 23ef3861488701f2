import * as p from "../../vocabulary.js";
import { text } from "./kurotto.text.js";
import { sizesBeside } from "./surroundings.js";

export const kurotto = p.defineGenre({
  id: "kurotto",
  text,
  layout: [p.circledNumbers, p.shadingAround(p.numbers)],
  gestures: p.shades({ bare: p.clues }),
  rules: {
    brNoShade: p.someOf(p.shaded),
    nmSumSizeNe: p.everyClue(sizesBeside(p.regionsOf(p.shaded))),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
