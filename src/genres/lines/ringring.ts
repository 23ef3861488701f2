import * as p from "../../vocabulary.js";
import { noTee, onlyRectangles } from "./rectangular-loops.js";
import { text } from "./ringring.text.js";

export const ringring = p.defineGenre({
  id: "ringring",
  text,
  layout: [{ file: p.table(p.holes, "0 1"), url: p.cellGaps(p.holes, { mayOverrun: true }) }, p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(p.holeCells) }),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnOnShade: p.noneOf(p.visited, p.holeCells),
    lnBranch: noTee,
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnNotRect: onlyRectangles(),
    cuNoLine: p.coveredBy(p.not(p.holeCells), p.visited),
  },
});
