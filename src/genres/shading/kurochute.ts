import * as p from "../../vocabulary.js";
import { text } from "./kurochute.text.js";
import { atDistance } from "./surroundings.js";
import { tickedShading } from "./ticked.js";

export const kurochute = p.defineGenre({
  id: "kurochute",
  text,
  layout: [p.numbers, tickedShading(". 1 +", "-"), p.pencilLines],
  gestures: p.firstGesture(p.ticksNumber("press", p.ticks()), p.shades({ chequered: true, bare: p.clues })),
  rules: {
    ...p.scatteredShading,
    nmShootShadeNe1: p.every(p.numbered, atDistance(p.shaded), 1),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
