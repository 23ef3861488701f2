// What the genres share whose loop visits every cell but the black ones.
import * as p from "../../vocabulary.js";
import { stepsAvoiding } from "./loops.js";

export const blackCells = /* @__PURE__ */ ((): p.Layer => ({
  file: p.table(p.holes, ". *"),
  url: p.holesIfAny,
}))();

export const white = /* @__PURE__ */ p.not(p.holeCells);

/** The rules of such a loop, around those of the genre. */
export function tourRules(own: Record<string, p.Rule> = {}): Record<string, p.Rule> {
  const steps = stepsAvoiding(p.holeCells);
  return {
    ...p.noForks(p.steps, white),
    lnDeadEnd: p.noDeadEnd(steps, white),
    lnPlLoop: p.oneLoop(steps),
    ceNoLine: p.allOf(p.coveredBy(white, p.endsOf(steps)), p.corollary(p.every(white, p.linksAt(steps), 2))),
    ...own,
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xNoLoop: p.someLine(steps),
  };
}
