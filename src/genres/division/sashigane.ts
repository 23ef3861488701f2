import * as p from "../../vocabulary.js";
import { ellClues, walledElls } from "./ells.js";
import { text } from "./sashigane.text.js";

const marks = p.cellPlane("symbols", "symbols", "clue", 1, " ?");

const { rules } = walledElls();

export const sashigane = p.defineGenre({
  id: "sashigane",
  text,
  layout: [ellClues(p.arrows, marks, 1), p.borders],
  rules: {
    arBlkEdge: rules.arBlkEdge,
    arNotPtCnr: rules.arNotPtCnr,
    ciNotOnCnr: rules.ciNotOnCnr,
    bkSizeNe: rules.bkSizeNe,
    bdDeadEnd: p.noDanglingWall(),
    bkNotLshape: rules.bkNotLshape,
    xArrowOffBoard: rules.xArrowOffBoard,
    xNumberRange: rules.xNumberRange,
  },
});
