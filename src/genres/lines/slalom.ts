import * as p from "../../vocabulary.js";
import { courseLayer } from "./course.js";
import { BLOCK, alongGates, course, gates } from "./gates.js";
import { inOrder, signsHold, starts } from "./laps.js";
import { text } from "./slalom.text.js";

// As in pzprjs, the last circle counts, and without one it is the first cell.
const start = p.lastOf(starts, "first");

const barred = p.either(
  alongGates,
  p.except(p.linksWithin(p.allCells), p.linksWithin(p.not(p.cellsWith(course, BLOCK)))),
);

export const slalom = p.defineGenre({
  id: "slalom",
  aliases: ["suraromu"],
  text,
  urlOnlyFlags: "dp",
  writtenUrlFlags: "d",
  layout: [courseLayer(), p.directedLines({ barred: p.across(barred) })],
  rules: {
    lnOnShade: p.noneOf(p.visited, p.cellsWith(course, BLOCK)),
    lnCross: p.noCrossing(p.steps),
    lnBranch: p.noBranch(p.steps),
    gateRedup: p.atMostOneIn(gates, p.visited),
    stLineNe2: p.every(start, p.linksAt(p.steps), 2),
    lrOrder: inOrder,
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    gateUnpass: p.eachHolds(gates, p.visited),
    xLineAlongGate: p.noLinks(p.both(p.steps, alongGates)),
    xGateOrder: signsHold,
    xStartTwice: p.coveredBy(starts, start),
  },
});
