import * as p from "../../vocabulary.js";
import { cluesStayBare, shadedLoopRules } from "./shaded-loop.js";
import { text } from "./yajilin.text.js";

export const yajilin = p.defineGenre({
  id: "yajilin",
  aliases: ["yajirin"],
  text,
  urlOnlyFlags: "b",
  layout: [p.flag("o"), p.arrowNumbersOrBlocks, p.shadingAround(p.numbers), p.linesAmongShading],
  bareAnswer: "directions",
  rules: {
    ...shadedLoopRules(p.not(p.clues), { anShadeNe: p.every(p.filled(p.arrows), p.alongArrow(p.shaded), p.clue) }),
    anNoArrow: p.coveredBy(p.numbered, p.filled(p.arrows)),
    ...cluesStayBare(),
    xNoLoop: p.someLine(p.steps),
  },
});
