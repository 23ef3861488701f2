import * as p from "../../vocabulary.js";
import { namedLine } from "./named-line.js";
import { circles, pipesAndCircles } from "./pipe-circles.js";
import { text } from "./pipelinkr.text.js";
import { crossPipes, drawsPipes, pipeRules, pipeline } from "./pipes.js";

const crossings = p.either(circles, crossPipes);

export const pipelinkr = p.defineGenre({
  id: "pipelinkr",
  text,
  layout: [namedLine({ circle: "", pipe: "", ice: "" }), pipesAndCircles(), p.lines],
  gestures: drawsPipes(),
  rules: pipeRules(
    {
      lnCrossExIce: p.noCrossing(pipeline, p.not(crossings)),
      lnCurveOnIce: p.noExitsUnlessCrossing(pipeline, p.Exits.turn, circles),
      lnPlLoop: p.crossingLinesConnected(pipeline),
    },
    crossings,
  ),
});
