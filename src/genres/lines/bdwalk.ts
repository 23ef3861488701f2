import * as p from "../../vocabulary.js";
import { text } from "./bdwalk.text.js";
import { floorRules, floorsLayer } from "./floors.js";
import { endsLayer, oneOfEachEnd, singleLine, terminals } from "./marked-ends.js";

/** A new board has a top floor. */
const topFloor: p.Layer = {
  ...p.flag("m"),
  fillDefaults: ({ extras }, isSizeOnly) => void (isSizeOnly && (extras.flags = ["m"])),
};

export const bdwalk = p.defineGenre({
  id: "bdwalk",
  text,
  layout: [topFloor, endsLayer(), floorsLayer(), p.directedLines()],
  rules: {
    ...singleLine(),
    ...floorRules(),
    lnIsolate: p.coveredBy(p.either(p.clues, terminals), p.visited),
    lnPlLine: p.oneLoop(p.steps),
    xOneStartAndGoal: oneOfEachEnd(),
    xNumberRange: p.noZero(p.numbers),
  },
});
