import * as p from "../../vocabulary.js";
import { text } from "./kuromenbun.text.js";

const areas = p.regionsOf(p.unshaded, p.unwalled);

export const kuromenbun = p.defineGenre({
  id: "kuromenbun",
  text,
  layout: [p.walls, p.numbers, p.shadingAround(p.numbers)],
  rules: {
    bkNumGe2: p.atMostOneIn(areas, p.clues),
    nmShadeGt: p.every(areas, p.bordering(p.shaded), p.atMost(p.clue)),
    nmShadeLt: p.every(areas, p.bordering(p.shaded), p.atLeast(p.clue)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
