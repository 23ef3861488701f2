import * as p from "../../vocabulary.js";
import { text } from "./forestwalk.text.js";
import { leavesNothingOut, sectionsAsNumbered } from "./sections.js";
import { coloured as forest, walkLayout, white } from "./terrain.js";

export const forestwalk = p.defineGenre({
  id: "forestwalk",
  text,
  layout: walkLayout("pale"),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch: p.noBranch(p.steps, white),
    lnCross: p.noCrossing(p.steps),
    ...sectionsAsNumbered(),
    lnNoBranch: p.every(p.both(forest, p.visited), p.linksAt(p.steps), p.atLeast(3)),
    lnPlLoop: p.linesConnected(p.steps),
    ...leavesNothingOut(),
  },
});
