import * as p from "../../vocabulary.js";
import { islandRules } from "./islands.js";
import { text } from "./nuribou.text.js";

const bars = p.regionsOf(p.shaded);
const allStraight = p.every(bars, p.thickness, p.atMost(1));

export const nuribou = p.defineGenre({
  id: "nuribou",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    csWidthGt1: allStraight,
    // A block that bends meets itself at a corner.
    csCornerSize: p.allOf(p.allDiffer(p.touchingAtCorners(bars), p.size), allStraight),
    ...islandRules,
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
