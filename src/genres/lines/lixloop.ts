import * as p from "../../vocabulary.js";
import { letterSets, misnamesCommonest } from "./commonest.js";
import { text } from "./lixloop.text.js";
import { cluesStayBare, shadedLoopRules } from "./shaded-loop.js";

const aimed = p.filled(p.arrows);

export const lixloop = p.defineGenre({
  id: "lixloop",
  text,
  urlOnlyFlags: "b",
  layout: [p.flag("o"), letterSets, p.shadingAround(letterSets), p.linesAmongShading],
  bareAnswer: "directions",
  rules: {
    ...shadedLoopRules(p.not(p.clues), { anShadeNe: p.every(p.both(p.numbered, aimed), misnamesCommonest(), 0) }),
    anNoArrow: p.coveredBy(p.numbered, aimed),
    ...cluesStayBare(),
    xNoLoop: p.someLine(p.steps),
  },
});
