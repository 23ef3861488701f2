import * as p from "../../vocabulary.js";
import { namedLine } from "./named-line.js";
import { text } from "./pipelink.text.js";
import { closedOff, crossPipes, fitting, leakingPipes, pipeline, pipes } from "./pipes.js";

export const pipelink = p.defineGenre({
  id: "pipelink",
  text,
  layout: [namedLine({ pipe: "", circle: "", ice: "" }), pipes, p.lines],
  gestures: p.drawsLines({ barred: p.across(closedOff), kept: p.across(fitting) }),
  rules: {
    ceAddLine: p.noneOf(leakingPipes),
    lnBranch: p.noExitsUnlessCrossing(pipeline, p.Exits.three, p.allCells),
    lnPlLoop: p.crossingLinesConnected(pipeline),
    lnNotCrossMk: p.every(crossPipes, p.linksAt(pipeline), 4),
    ceNoLine: p.coveredBy(p.allCells, p.endsOf(pipeline)),
    lnDeadEnd: p.noDeadEnd(pipeline),
  },
});
