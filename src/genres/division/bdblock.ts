import * as p from "../../vocabulary.js";
import { text } from "./bdblock.text.js";
import { blackDots, noDotStopsAt, wallsAndFrame } from "./walls-at-corners.js";

const dots = blackDots({ frame: true });
const slash: p.UrlSection = { read: (input) => input.expect("/", "before its numbers"), write: () => "/" };

const dotted = p.filled(dots);
const blocks = p.areas({ whole: [p.count(p.clues), 1] });

export const bdblock = p.defineGenre({
  id: "bdblock",
  text,
  layout: [{ url: p.inTurn(dots.url, slash) }, p.numbers, { file: dots.file }, p.borders],
  rules: {
    bdBranchExBP: p.noBranch(wallsAndFrame, p.not(dotted)),
    bdCrossExBP: p.noCrossing(wallsAndFrame, p.not(dotted)),
    bkNoNum: p.eachHolds(blocks, p.clues),
    bkPlNum: p.oneValuePerRegion(blocks, p.numbers),
    bkSepNum: p.oneRegionPerValue(blocks, p.numbers),
    bdDeadEnd: p.noDanglingWall(),
    bdCountLt3BP: noDotStopsAt(dotted, wallsAndFrame, 2),
    bdIgnoreBP: noDotStopsAt(dotted, wallsAndFrame, 0),
  },
});
