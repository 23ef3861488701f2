import * as p from "../../vocabulary.js";
import { largestRectangle } from "./largest-rectangle.js";
import { text } from "./teri.text.js";

/** The player may note that two cells lie in one rectangle. */
const look: p.Look = { glyphs: { 1: [{ shape: "stroke", size: 0.3, weight: 0.04, char: "" }] } };
const joins = p.plane({ name: "joins", holds: "pencil marks", role: "note", on: "edges", frame: false, look });

export const teri = p.defineGenre({
  id: "teri",
  text,
  layout: [
    p.circledNumbers,
    p.shadingAround(p.numbers),
    { file: p.tokens(p.table(joins, "0 -1"), { optional: true }) },
  ],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    nmSumViewNe: p.everyClue(largestRectangle(p.unshaded)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
