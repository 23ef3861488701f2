import * as p from "../../vocabulary.js";
import { text } from "./morningwalk.text.js";
import { leavesNothingOut, successiveLengthsDiffer, sectionsAsNumbered } from "./sections.js";
import { walkLayout } from "./terrain.js";

export const morningwalk = p.defineGenre({
  id: "morningwalk",
  text,
  layout: walkLayout("grey"),
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    ...sectionsAsNumbered(),
    bkSizeEq: successiveLengthsDiffer(),
    lnPlLoop: p.oneLoop(p.steps),
    ...leavesNothingOut(),
  },
});
