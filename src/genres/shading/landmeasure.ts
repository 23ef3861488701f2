import * as p from "../../vocabulary.js";
import { joinedPairs, pathLength } from "./corner-paths.js";
import { text } from "./landmeasure.text.js";

const inCircle = (label?: string): p.Glyph[] => [
  { shape: "circle", tone: "paper", size: 0.7 },
  { shape: "text", tone: "ink", size: 0.48, text: label },
];
/** What is a question mark elsewhere stands for infinity. */
const look: p.Look = { glyphs: { "*": inCircle(), [p.Clue.unknown]: inCircle("∞") } };
const lengths = p.numberPlane("circled numbers", { on: "corners", look });
const infinite = p.cellsWith(lengths, p.Clue.unknown);

const blocks = p.regionsOf(p.shaded);

export const landmeasure = p.defineGenre({
  id: "landmeasure",
  text,
  layout: [p.numbersIn(lengths), p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    csLoop: p.noCycle(blocks),
    crShade0: p.every(p.cellsWith(lengths, 0), p.cellsAtCorner(p.shaded), 0),
    crShadeDistNe: p.every(p.positive(lengths), pathLength(blocks), p.clue),
    crShadeInfinite: p.allOf(
      p.every(infinite, p.cellsAtCorner(p.shaded), 2),
      p.every(infinite, joinedPairs(blocks), 0),
    ),
  },
});
