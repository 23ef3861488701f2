import * as p from "../../vocabulary.js";
import * as c from "./contours.js";
import { edgeAndCellNumbers } from "./edge-clues.js";
import { wallsAndNumbers } from "./number-drags.js";
import { idsStayJoined, withImpliedWalls } from "./numbered-areas.js";
import { text } from "./topo.text.js";

/** In an answer, 0 is a height and no blank. */
const entries = p.entries(p.numbers, undefined, undefined, { 0: 0 });
const answer = withImpliedWalls(entries.answer!, p.numbers, entries);
const given: p.EdgeTest = (scene, edge) => scene.plane(c.contours).at(edge) !== p.Clue.none;

/** A number written on a question mark is its area's height. */
const unveiled = p.both(p.questionMarks, p.filled(entries));
const entriesFit = p.whenAny(unveiled, p.every(unveiled, p.ofRegion(c.surveyed, c.height), p.value(entries)));

export const topo = p.defineGenre({
  id: "topo",
  text,
  layout: [...edgeAndCellNumbers(c.contours), { ...entries, answer }, p.borders],
  gestures: wallsAndNumbers({ plane: entries, clues: p.numbers, lowest: 0, highest: c.highestHeight, given }),
  aids: [p.showsOutlines(c.terraces)],
  rules: {
    lnBranch: c.noBranchingLine,
    nmAverageNe: c.linesLieBetween(false),
    bkMixedNum: p.oneValuePerRegion(c.terraces, c.heights, c.written),
    bkConsecutive: p.allMatch(p.touching(c.surveyed), c.oneStepApart),
    bdUnused: p.noWallInside(c.unmixed, c.lineFree),
    bkNoNum: p.eachHolds(c.terraces, p.filled(c.heights)),
    xClueChanged: p.allOf(p.entriesKeep(p.numbers), entriesFit),
    xRegionParted: idsStayJoined(c.terraces),
    xHiddenAverage: p.whenAny(p.questionMarks, c.linesLieBetween(true)),
  },
});
