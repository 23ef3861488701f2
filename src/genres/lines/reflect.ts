import * as p from "../../vocabulary.js";
import { markingLines } from "./arms.js";
import { crossingRules, stepsCrossingAt } from "./given-crossings.js";
import { backs, crosses, mirrorLayer, triangles } from "./mirrors.js";
import { text } from "./reflect.text.js";

const { lnBranch, lnCrossExMk, lnNotCrossMk } = crossingRules(crosses);
const steps = stepsCrossingAt(crosses);
const arms = p.DIRECTIONS.map((direction) => p.reach(steps, direction));
const cellsOfArms = markingLines(p.sum(arms.reduce(p.sum), 1));

export const reflect = p.defineGenre({
  id: "reflect",
  text,
  layout: [mirrorLayer(), p.lines],
  gestures: p.drawsLines({ barred: p.across(backs) }),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch,
    lnCrossExMk,
    lnLenGt: p.every(triangles, cellsOfArms, p.atMost(p.clue)),
    lnExTri: p.coveredBy(triangles, p.visited),
    lnLenLt: p.every(triangles, cellsOfArms, p.atLeast(p.clue)),
    lnNotCrossMk,
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.crossingLinesConnected(p.steps),
    xLineThroughWall: p.noLinks(p.both(p.steps, backs)),
  },
});
