import * as p from "../../vocabulary.js";
import { text } from "./icewalk.text.js";
import { leavesNothingOut, sectionsAsNumbered } from "./sections.js";
import { coloured as icy, walkLayout, white } from "./terrain.js";

export const icewalk = p.defineGenre({
  id: "icewalk",
  text,
  layout: walkLayout("ice"),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch: p.noExitsUnlessCrossing(p.steps, p.Exits.three, p.allCells, icy),
    lnCrossExIce: p.noCrossing(p.steps, white),
    lnCurveOnIce: p.noExitsUnlessCrossing(p.steps, p.Exits.turn, icy),
    ...sectionsAsNumbered(),
    lnPlLoop: p.crossingLinesConnected(p.steps),
    ...leavesNothingOut(),
  },
});
