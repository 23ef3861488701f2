import * as p from "../../vocabulary.js";
import { countsNearestLine } from "./nearest-lines.js";
import { text } from "./roundtrip.text.js";

const counts = p.outsideNumbers({ sides: 4 });

export const roundtrip = p.defineGenre({
  id: "roundtrip",
  text,
  layout: [counts, p.lines],
  rules: {
    lnBranch: p.noExitsUnlessCrossing(p.steps, p.Exits.three, p.allCells),
    nmSightNe: countsNearestLine(counts),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.crossingLinesConnected(p.steps),
    xNumberRange: p.noneOf(p.cellsWith(counts, 1)),
    xNoLoop: p.someLine(p.steps),
  },
});
