import * as p from "../../vocabulary.js";
import { mochiRules } from "./islands.js";
import { text } from "./mochikoro.text.js";

export const mochikoro = p.defineGenre({
  id: "mochikoro",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    ...mochiRules,
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
