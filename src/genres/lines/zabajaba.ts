import * as p from "../../vocabulary.js";
import { barLayout } from "./bar-marks.js";
import { countRules } from "./bars.js";
import { form, slabSteps } from "./slabs.js";
import { text } from "./zabajaba.text.js";

const blocks = p.pathsOf(slabSteps);
const counts = countRules(p.regionsNear(blocks, { inSquare: true }));

export const zabajaba = p.defineGenre({
  id: "zabajaba",
  text,
  ...barLayout(p.numbers, {}),
  rules: {
    nmLineGt: counts.over,
    bkSameTouch: p.allDiffer(p.touching(blocks), p.from(1, form)),
    bkNotRect: p.every(blocks, form, p.atLeast(1)),
    cuDivide: p.connected(p.endsOf(slabSteps)),
    nmLineLt: counts.under,
    xLineOnClue: p.noneOf(p.visited, p.clues),
  },
});
