import * as p from "../../vocabulary.js";
import { text } from "./nibunnogo.text.js";
import { bothTones, forAreasOf, markedLight } from "./two-tones.js";

const inBoth = forAreasOf(p.shaded, markedLight);

export const nibunnogo = p.defineGenre({
  id: "nibunnogo",
  text,
  layout: [p.cornerNumbers, bothTones(p.shading)],
  rules: {
    bkSizeGt5: inBoth((areas) => p.every(areas, p.size, p.atMost(5))),
    crShadeGt: p.everyClue(p.cellsAtCorner(p.shaded), p.atMost),
    crShadeLt: p.everyClue(p.cellsAtCorner(p.shaded), p.atLeast),
    ceEmpty: p.coveredBy(p.unshaded, markedLight),
  },
});
