import * as p from "../../vocabulary.js";
import { text } from "./golemgrad.text.js";
import { islandSizeRules, sea, seaGestures, seaLineRules, seaSteps, zeros as circles } from "./line-islands.js";

const look: p.Look = { glyphs: { 0: [{ shape: "circle", tone: "paper", size: 0.5 }], "*": [{ shape: "text" }] } };
const numbersAndCircles = p.numbersIn(p.numberPlane("numbers", { look }));

export const golemgrad = p.defineGenre({
  id: "golemgrad",
  text,
  layout: [numbersAndCircles, p.pencilMarks(), p.linesBetweenClues],
  gestures: seaGestures(),
  rules: {
    ...seaLineRules(),
    laLoop: p.noClosedLine(p.steps),
    ln2x2: p.no2x2(sea),
    lcOnNum: p.noExits(p.steps, p.Exits.through, circles),
    ...islandSizeRules(),
    csDivide: p.connected(sea),
    nmNoLine: p.coveredBy(circles, p.endsOf(seaSteps)),
    lnDeadEnd: p.noDeadEnd(seaSteps, p.not(circles)),
  },
});
