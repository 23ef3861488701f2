import * as p from "../../vocabulary.js";
import { bordering } from "./bordering-cells.js";
import { text } from "./kuromenbun.text.js";

const areas = p.regionsOf(p.unshaded, p.unwalled);

export const kuromenbun = p.defineGenre({
  id: "kuromenbun",
  text,
  layout: [p.walls, p.numbers, p.shadingAround(p.numbers)],
  rules: {
    bkNumGe2: p.every(areas, p.count(p.clues), p.atMost(1)),
    nmShadeGt: p.every(areas, bordering(p.shaded), p.atMost(p.clue)),
    nmShadeLt: p.every(areas, bordering(p.shaded), p.atLeast(p.clue)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
