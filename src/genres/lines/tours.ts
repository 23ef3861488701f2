// What the genres share whose loop visits every cell but the black ones.
import * as p from "../../vocabulary.js";
import { noForks, stepsAvoiding } from "./loops.js";

export const blackCells = /* @__PURE__ */ ((): p.Layer => ({
  file: p.table(p.holes, ". *"),
  url: p.unlessBlank(p.holes, p.packed(p.holes)),
}))();

export const black = /* @__PURE__ */ p.filled(p.holes);
export const white = /* @__PURE__ */ p.not(black);

/** The rules of such a loop, around those of the genre. */
export function tourRules(own: Record<string, p.Rule> = {}): Record<string, p.Rule> {
  const steps = stepsAvoiding(black);
  return {
    ...noForks(white),
    lnDeadEnd: p.noDeadEnd(steps, white),
    lnPlLoop: p.oneLoop(steps),
    ceNoLine: p.allOf(p.coveredBy(white, p.endsOf(steps)), p.corollary(p.every(white, p.linksAt(steps), 2))),
    ...own,
    xLineOnClue: p.noneOf(p.visited, black),
    xNoLoop: p.someLine(steps),
  };
}
