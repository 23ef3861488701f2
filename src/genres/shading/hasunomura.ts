import * as p from "../../vocabulary.js";
import { text } from "./hasunomura.text.js";
import { sizesBeside } from "./surroundings.js";

export const hasunomura = p.defineGenre({
  id: "hasunomura",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    bkSizeNe: p.everyClue(sizesBeside(p.regionsOf(p.unshaded), { diagonal: true })),
    csDivide: p.connected(p.shaded),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
