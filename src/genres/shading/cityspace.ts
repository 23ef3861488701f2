import * as p from "../../vocabulary.js";
import { text } from "./cityspace.text.js";

const [streets, blocks] = [p.regionsOf(p.unshaded), p.regionsOf(p.shaded)];

export const cityspace = p.defineGenre({
  id: "cityspace",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cuDivide: p.connected(streets),
    nmSumViewNe: p.everyClue(p.view(p.unshaded)),
    cuLoop: p.noCycle(streets),
    csWidthGt1: p.every(blocks, p.thickness, p.atMost(1)),
    cs1x1: p.every(blocks, p.size, p.atLeast(2)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
