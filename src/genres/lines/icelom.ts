import * as p from "../../vocabulary.js";
import { text } from "./icelom.text.js";
import { countsToWayOut, numberedIce, onlyDoors } from "./numbered-trip.js";
import { cells, icy, path } from "./trip.js";

const visited = p.endsOf(path);

/** pzprjs takes an Icelom without this flag for an Icelom 2. */
const flagged: p.UrlSection = {
  read(input) {
    if (input.flags.includes("a")) return;
    throw input.error("unknown-genre", 'an Icelom without the flag "a" is an Icelom 2: name it "icelom2"');
  },
  write: () => "",
};

export const icelom = p.defineGenre({
  id: "icelom",
  text,
  urlOnlyFlags: "a",
  writtenUrlFlags: "a",
  layout: [{ url: flagged }, ...numberedIce("allwhite")],
  rules: {
    ...countsToWayOut(),
    lnPlLine: p.crossingLinesConnected(path, cells),
    cuNoLine: p.coveredBy(p.except(cells, icy), visited),
    nmUnpass: p.coveredBy(p.inSurround(p.clues), visited),
    lnDeadEnd: p.noDeadEnd(path, cells),
    xOneWayThrough: onlyDoors(),
  },
});
