import * as p from "../../vocabulary.js";
import { noFork, onlyRectangles } from "./rectangular-loops.js";
import { text } from "./ringring.text.js";

const blocks = p.filled(p.holes);

export const ringring = p.defineGenre({
  id: "ringring",
  text,
  layout: [{ file: p.table(p.holes, "0 1"), url: p.cellGaps(p.holes, { mayOverrun: true }) }, p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(blocks) }),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnOnShade: p.noneOf(p.visited, blocks),
    lnBranch: noFork,
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnNotRect: onlyRectangles(),
    cuNoLine: p.coveredBy(p.not(blocks), p.visited),
  },
});
