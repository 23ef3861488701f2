import * as p from "../../vocabulary.js";
import { text } from "./canal.text.js";
import { tickedShading } from "./ticked.js";

export const canal = p.defineGenre({
  id: "canal",
  text,
  layout: [p.numbers, tickedShading(". # +", "c")],
  gestures: p.shades({ bare: p.clues, ticks: p.ticks() }),
  rules: {
    cs2x2: p.no2x2(p.shaded),
    nmShadeViewNe: p.everyClue(p.seenFrom(p.shaded)),
    csDivide: p.connected(p.shaded),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
