import * as p from "../../vocabulary.js";
import { namedLine } from "./named-line.js";
import { text } from "./pipelink.text.js";
import { SPLIT_OFF } from "../split-off.js";
import { drawsPipes, pipeRules, pipeline, pipes } from "./pipes.js";

export const pipelink = p.defineGenre({
  id: "pipelink",
  text,
  splitOff: SPLIT_OFF.pipelink,
  layout: [namedLine({ pipe: "", circle: "", ice: "" }), pipes, p.lines],
  gestures: drawsPipes(),
  rules: pipeRules({ lnPlLoop: p.crossingLinesConnected(pipeline) }),
});
