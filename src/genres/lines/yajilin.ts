import * as p from "../../vocabulary.js";
import { text } from "./yajilin.text.js";

export const yajilin = p.defineGenre({
  id: "yajilin",
  aliases: ["yajirin"],
  text,
  urlOnlyFlags: "b",
  layout: [p.flag("o"), p.arrowNumbersOrBlocks, p.shadingAround(p.numbers), p.linesAmongShading],
  bareAnswer: "directions",
  rules: {
    lnBranch: p.noBranch(p.steps),
    lnCross: p.noCrossing(p.steps),
    lnOnShade: p.noneOf(p.shaded, p.visited),
    csAdjacent: p.noneAdjacent(p.shaded),
    lnDeadEnd: p.noDeadEnd(p.steps),
    anShadeNe: p.every(p.filled(p.arrows), p.alongArrow(p.shaded), p.clue),
    lnPlLoop: p.oneLoop(p.steps),
    ceEmpty: p.coveredBy(p.not(p.clues), p.either(p.shaded, p.visited)),
    shInside: p.whenFlag("o", p.noneOf(p.shaded, p.insideLoop(p.steps))),
    anNoArrow: p.coveredBy(p.numbered, p.filled(p.arrows)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
    xLineOnClue: p.noneOf(p.visited, p.clues),
    xNoLoop: p.someLine(p.steps),
  },
});
