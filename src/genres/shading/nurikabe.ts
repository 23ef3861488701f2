import * as p from "../../vocabulary.js";
import { text } from "./nurikabe.text.js";

const islands = p.regionsOf(p.unshaded);

export const nurikabe = p.defineGenre({
  id: "nurikabe",
  text,
  layout: [p.oneGrid(p.numbers)],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkNoNum: p.every(islands, p.count(p.clues), p.atLeast(1)),
    csDivide: p.connected(p.shaded),
    bkNumGe2: p.every(islands, p.count(p.clues), p.atMost(1)),
    bkSizeNe: p.everyClue(p.regionSize(islands)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
