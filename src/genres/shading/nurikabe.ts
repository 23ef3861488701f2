import * as p from "../../vocabulary.js";
import { islandRules } from "./islands.js";
import { text } from "./nurikabe.text.js";

export const nurikabe = p.defineGenre({
  id: "nurikabe",
  text,
  layout: [p.oneGrid(p.numbers)],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkNoNum: islandRules.bkNoNum,
    csDivide: p.connected(p.shaded),
    bkNumGe2: islandRules.bkNumGe2,
    bkSizeNe: islandRules.bkSizeNe,
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
