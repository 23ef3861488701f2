import * as p from "../../vocabulary.js";
import { text } from "./koburin.text.js";
import { cluesStayBare, shadedLoopRules } from "./shaded-loop.js";

const countsSides = p.everyClue(p.neighbours(p.shaded));
// As in pzprjs, a clue that is wrongly shaded counts itself.
const countsSquare = p.everyClue(p.sum(p.around(p.shaded), p.howMany(p.shaded)));

export const koburin = p.defineGenre({
  id: "koburin",
  text,
  layout: [p.flag("o"), p.flag("m"), p.flag("b"), p.smallNumbers, p.shadingAround(p.numbers), p.linesAmongShading],
  bareAnswer: "directions",
  rules: {
    ...shadedLoopRules(p.not(p.clues), {
      anShadeNe: p.allOf(p.whenFlag("m", countsSides, false), p.whenFlag("m", countsSquare)),
    }),
    ...cluesStayBare(),
    xNoLoop: p.someLine(p.steps),
  },
});
