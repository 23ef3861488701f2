import * as p from "../../vocabulary.js";
import { arrowCells, ellClues, ellsAmong } from "./ells.js";
import { text } from "./sashigane.text.js";

const marks = p.cellPlane("symbols", "symbols", "clue", 1, " ?");

const areas = p.areas({ whole: [p.size, p.atMost(5)] });
const ells = ellsAmong(areas);

export const sashigane = p.defineGenre({
  id: "sashigane",
  text,
  layout: [ellClues(p.arrows, marks, 1), p.borders],
  rules: {
    arBlkEdge: ells.rules.arBlkEdge,
    arNotPtCnr: ells.noneHolds(p.pointingAlong(p.drawnAcross(p.borders))),
    ciNotOnCnr: ells.rules.ciNotOnCnr,
    bkSizeNe: ells.rules.bkSizeNe,
    bdDeadEnd: p.noDanglingWall(),
    bkNotLshape: p.every(p.finished(areas), ells.bends, 1),
    xArrowOffBoard: p.every(arrowCells, p.ahead(p.allCells), 1),
    xNumberRange: ells.rules.xNumberRange,
  },
});
