import * as p from "../../vocabulary.js";
import { mochiRules } from "./islands.js";
import { text } from "./mochinyoro.text.js";

export const mochinyoro = p.defineGenre({
  id: "mochinyoro",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    ...mochiRules,
    csRect: p.every(p.regionsOf(p.shaded), p.gaps, p.otherThan(0)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
