import * as p from "../../vocabulary.js";
import { crossingRules } from "./given-crossings.js";
import { stepsAvoiding } from "./loops.js";
import { countsUp, joinsNextNumbers, stationCount } from "./station-order.js";
import { crosses, stationLayers, stations } from "./stations.js";
import { white } from "./tours.js";
import { text } from "./trainstations.text.js";

const steps = stepsAvoiding(p.holeCells);
const { lnBranch, lnCrossExMk, lnNotCrossMk } = crossingRules(crosses, white);

export const trainstations = p.defineGenre({
  id: "trainstations",
  text,
  layout: stationLayers(),
  rules: {
    nmRange: p.every(p.both(stations, white), p.clue, p.atMost(stationCount)),
    lnBranch,
    lnCrossExMk,
    lnCurveOnNum: p.noExits(steps, p.Exits.turn, p.both(stations, white)),
    nmNotConseq: joinsNextNumbers(),
    lnNotCrossMk,
    lnDeadEnd: p.noDeadEnd(steps, white),
    lnPlLoop: p.crossingLinesConnected(steps),
    nmNotConseqFull: countsUp(),
    ceNoLine: p.coveredBy(white, p.endsOf(steps)),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xNumberOnBlock: p.noneOf(p.clues, p.holeCells),
    xNoLoop: p.someLine(steps),
  },
});
