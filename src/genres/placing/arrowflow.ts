import * as p from "../../vocabulary.js";
import { allArrive, arrowSteps, withNotedWays } from "./arrow-flows.js";
import { arrowsIn, drawnArrows } from "./arrow-signs.js";
import { text } from "./arrowflow.text.js";
import { lookWith } from "./sparse.js";

/** A 0 is a black cell, and any other clue a goal. */
const clues = p.numbersIn(p.numberPlane("numbers", { look: lookWith({ 0: [{ shape: "fill", tone: "ink" }] }) }));
const white = p.not(p.cellsWith(clues, 0));

const drawn = drawnArrows({});
const ways = p.formula((scene) => scene.plane(drawn));
const arrows = p.except(arrowsIn(drawn), p.clues);
const steps = arrowSteps(arrows, ways);
const flows = p.regionsOf(white, steps);

export const arrowflow = p.defineGenre({
  id: "arrowflow",
  text,
  layout: [clues, withNotedWays(drawn)],
  choices: { entries: p.numbersUpTo(4) },
  rules: {
    nmAdjacent: p.noNeighbours(p.both(p.linksWithin(p.soFar(arrowsIn(drawn))), p.equalNeighbours(ways))),
    arCountGt: p.every(flows, p.count(arrows), p.atMost(p.clue)),
    arCountLt: p.everyClue(p.ofRegion(flows, p.count(arrows)), p.atLeast),
    stopHalfway: allArrive(white, arrows, steps, p.clues),
    xClueChanged: p.noneOf(arrowsIn(drawn), p.clues),
  },
});
