import * as p from "../../vocabulary.js";
import { everyIslandHasClue, islandSizeRules, seaGestures, seaLineRules, seaSteps, zeros } from "./line-islands.js";
import { text } from "./nuriloop.text.js";

export const nuriloop = p.defineGenre({
  id: "nuriloop",
  text,
  layout: [p.numbers, p.pencilMarks(), p.lines],
  gestures: seaGestures(),
  rules: {
    ...seaLineRules(),
    bkNoNum: everyIslandHasClue(),
    ...islandSizeRules(),
    lnDeadEnd: p.noDeadEnd(seaSteps),
    lnPlLoop: p.oneLoop(seaSteps),
    xNumberRange: p.noneOf(zeros),
  },
});
