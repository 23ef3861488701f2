import * as p from "../../vocabulary.js";
import { islandRules } from "./islands.js";
import { text } from "./norinuri.text.js";

export const norinuri = p.defineGenre({
  id: "norinuri",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    ...p.dominoes,
    ...islandRules,
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
