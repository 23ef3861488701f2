// What Yajilin and its kin share: a loop through the cells that are left unshaded.
import * as p from "../../vocabulary.js";

type Rules = Record<string, p.Rule>;

/** The rules of the loop and the shading, around those of the numbers. Every cell of `open` takes one of the two. */
export function shadedLoopRules(open: p.Fact<p.Mask>, numberRules: Rules): Rules {
  return {
    ...p.noForks(p.steps),
    lnOnShade: p.noneOf(p.shaded, p.visited),
    csAdjacent: p.noneAdjacent(p.shaded),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ...numberRules,
    lnPlLoop: p.oneLoop(p.steps),
    ceEmpty: p.coveredBy(open, p.either(p.shaded, p.visited)),
    shInside: p.whenFlag("o", p.every(p.shaded, p.insideLoop(p.steps), 0)),
  };
}

/** A clue cell takes neither. */
export function cluesStayBare(): Rules {
  return { xClueShaded: p.noneOf(p.shaded, p.clues), xLineOnClue: p.noneOf(p.visited, p.clues) };
}
