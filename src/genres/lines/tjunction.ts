import * as p from "../../vocabulary.js";
import { shaped } from "./cell-shapes.js";
import { crossedEdges, frameSteps } from "./frame-lines.js";
import { lineLayer, repeatedFacings, tees, teesByFacing, white } from "./tees.js";
import { text } from "./tjunction.text.js";

const networks = p.regionsOf(white, frameSteps);

export const tjunction = p.defineGenre({
  id: "tjunction",
  text,
  layout: [p.blockNumbers, lineLayer(), p.pencilMarks()],
  rules: {
    lnAdjacent: p.allOf(...teesByFacing().map((alike) => p.noneAdjacent(alike))),
    csSameJunction: p.every(p.clues, repeatedFacings, 0),
    nmConnBarWrong: p.everyClue(p.sides(crossedEdges)),
    lnNoBranch: p.coveredBy(white, shaped(frameSteps, p.Exits.three)),
    lcDivided: p.connected(p.regionsOf(p.meeting(networks, tees), frameSteps)),
    xLineWithoutJunction: p.noLinks(p.both(frameSteps, p.linksWithin(p.not(white)))),
  },
});
