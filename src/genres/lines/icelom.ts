import * as p from "../../vocabulary.js";
import { text } from "./icelom.text.js";
import { countsToWayOut, numberedIce, onlyDoors } from "./numbered-trip.js";
import { SPLIT_OFF } from "../split-off.js";
import { cells, icy, path } from "./trip.js";

const visited = p.endsOf(path);

export const icelom = p.defineGenre({
  id: "icelom",
  text,
  splitOff: SPLIT_OFF.icelom,
  urlOnlyFlags: "a",
  writtenUrlFlags: "a",
  layout: numberedIce("allwhite"),
  rules: {
    ...countsToWayOut(),
    lnPlLine: p.crossingLinesConnected(path, cells),
    cuNoLine: p.coveredBy(p.except(cells, icy), visited),
    nmUnpass: p.coveredBy(p.inSurround(p.clues), visited),
    lnDeadEnd: p.noDeadEnd(path, cells),
    xOneWayThrough: onlyDoors(),
  },
});
