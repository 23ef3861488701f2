import * as p from "../../vocabulary.js";
import { crossingRules } from "./given-crossings.js";
import { stepsAvoiding } from "./loops.js";
import { crosses, rightOneWayRound, stationLayers, stations } from "./stations.js";
import { white } from "./tours.js";
import { text } from "./turnrun.text.js";

const steps = stepsAvoiding(p.holeCells);
const { lnBranch, lnCrossExMk, lnNotCrossMk } = crossingRules(crosses, white);
const turningNumbers = p.both(p.numbered, p.withExits(steps, p.Exits.turn));

export const turnrun = p.defineGenre({
  id: "turnrun",
  text,
  layout: stationLayers(),
  rules: {
    lnBranch,
    lnCrossExMk,
    lnStraightOnNum: p.noExits(steps, p.Exits.straight, p.both(stations, white)),
    lnNotCrossMk,
    numNoLine: p.coveredBy(p.both(stations, white), p.endsOf(steps)),
    lnDeadEnd: p.noDeadEnd(steps, white),
    lnPlLoop: p.crossingLinesConnected(steps),
    ceDirection: rightOneWayRound(p.numbered, ({ cells, numbers, stepsOnward }, scene) =>
      scene.get(turningNumbers).at(cells).and(numbers.differs(stepsOnward)),
    ),
    ceNoLine: p.whenFlag("f", p.coveredBy(white, p.endsOf(steps))),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xNumberOnBlock: p.noneOf(p.clues, p.holeCells),
    xNoLoop: p.someLine(steps),
  },
});
