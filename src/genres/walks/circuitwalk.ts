import * as p from "../../vocabulary.js";
import { text } from "./circuitwalk.text.js";
import { leavesNothingOut, sectionsAsNumbered } from "./sections.js";
import { selfCrossings } from "./strands.js";
import { coloured, walkLayout, white } from "./terrain.js";

const { straight, turn, three } = p.Exits;

export const circuitwalk = p.defineGenre({
  id: "circuitwalk",
  text,
  layout: walkLayout("grey"),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch: p.noExitsUnlessCrossing(p.steps, three, p.allCells, coloured),
    lnCrossExIce: p.noCrossing(p.steps, white),
    ...sectionsAsNumbered(),
    lnNoBranch: p.noExitsUnlessCrossing(p.steps, straight | turn | three, coloured),
    lnCrossSelf: p.noneOf(selfCrossings(coloured)),
    lnPlLoop: p.linesConnected(p.steps),
    ...leavesNothingOut(),
  },
});
