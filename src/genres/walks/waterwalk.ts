import * as p from "../../vocabulary.js";
import { leavesNothingOut, sections, sectionsAsNumbered } from "./sections.js";
import { coloured as water, walkLayout } from "./terrain.js";
import { text } from "./waterwalk.text.js";

export const waterwalk = p.defineGenre({
  id: "waterwalk",
  text,
  layout: walkLayout("ice"),
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    bkSizeGt2: p.every(sections, p.count(water), p.atMost(2)),
    ...sectionsAsNumbered(),
    lnPlLoop: p.oneLoop(p.steps),
    ...leavesNothingOut(),
  },
});
