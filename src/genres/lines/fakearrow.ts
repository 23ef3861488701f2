import * as p from "../../vocabulary.js";
import { text } from "./fakearrow.text.js";
import { arrowSigns, brokenArrows, crossedArrows, wayBy } from "./one-way.js";
import { arrowCells, drawsAndShadesArrows, shadedArrowLayers } from "./shaded-arrows.js";
import { white } from "./tours.js";

const rooms = p.roomsAround(p.holes);
const [real, fake] = [p.both(arrowCells, p.unshaded), p.both(arrowCells, p.shaded)];

const signs = arrowSigns(p.except(real, crossedArrows), p.both(fake, p.withExits(p.steps, p.Exits.straight)));
const broken = brokenArrows(signs, wayBy(signs));

export const fakearrow = p.defineGenre({
  id: "fakearrow",
  text,
  layout: shadedArrowLayers(),
  gestures: drawsAndShadesArrows(),
  rules: {
    csAdjacent: p.noneAdjacent(p.shaded),
    bkShadeGe2: p.atMostOneIn(rooms, p.shaded),
    brNoLine: p.someLine(p.steps),
    lnCross: p.noCrossing(p.steps, white),
    lnBranch: p.noBranch(p.steps, white),
    lrAcrossArrow: p.noneOf(crossedArrows, real),
    lrAgainstArrow: p.noneOf(broken, real),
    lrFollowsFake: p.noneOf(broken, fake),
    bkNoShade: p.eachHolds(rooms, p.shaded),
    arNoLine: p.coveredBy(real, p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps, white),
    lnPlLoop: p.oneLoop(p.steps),
    xShadeOffArrow: p.coveredBy(p.shaded, arrowCells),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
  },
});
