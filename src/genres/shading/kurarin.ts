import * as p from "../../vocabulary.js";
import { text } from "./kurarin.text.js";
import { cellDots, majorityDots, majorityRules } from "./majority-dots.js";
import { drawsOrSpreadsShading } from "./spreading.js";

export const kurarin = p.defineGenre({
  id: "kurarin",
  text,
  layout: [majorityDots(cellDots), p.shading, p.linesAmongShading],
  bareAnswer: "directions",
  gestures: drawsOrSpreadsShading(),
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    lnOnShade: p.noneOf(p.shaded, p.visited),
    ...majorityRules({ inCells: true }),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    ceEmpty: p.coveredBy(p.unshaded, p.visited),
  },
});
