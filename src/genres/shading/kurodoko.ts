import * as p from "../../vocabulary.js";
import { text } from "./kurodoko.text.js";

export const kurodoko = p.defineGenre({
  id: "kurodoko",
  text,
  layout: [p.circledNumbers, p.shadingAround(p.numbers), p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    nmSumViewNe: p.everyClue(p.view(p.unshaded)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
