import * as p from "../../vocabulary.js";
import { text } from "./angleloop.text.js";
import { angles, anglesAsShown } from "./angles.js";
import { areSeen, segmentLoopRules } from "./segment-loops.js";

export const angleloop = p.defineGenre({
  id: "angleloop",
  text,
  layout: [angles, p.freeSegments],
  rules: {
    ...segmentLoopRules(p.filled(angles)),
    lnCross: p.noSegmentsCross(areSeen),
    lnWrongAngle: anglesAsShown,
    xCross: p.noSegmentsCross((a, b) => !areSeen(a, b)),
  },
});
