import * as p from "../../vocabulary.js";
import { text } from "./icelom2.text.js";
import { countsToWayOut, numberedIce, onlyDoors } from "./numbered-trip.js";
import { cells, path, visitsEveryPatch } from "./trip.js";

export const icelom2 = p.defineGenre({
  id: "icelom2",
  text,
  layout: numberedIce("skipwhite"),
  rules: {
    ...countsToWayOut(),
    lnPlLine: p.crossingLinesConnected(path, cells),
    bkNoLine: visitsEveryPatch(),
    nmUnpass: p.coveredBy(p.inSurround(p.clues), p.endsOf(path)),
    lnDeadEnd: p.noDeadEnd(path, cells),
    xOneWayThrough: onlyDoors(),
  },
});
