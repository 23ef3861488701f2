import * as p from "../../vocabulary.js";
import { fillsDotsIfFlagged } from "./fenced-loops.js";
import { text } from "./myopia.text.js";
import { distanceToLine } from "./nearest-fences.js";

const arrows = p.pointAtNearest(p.pointers, distanceToLine);

export const myopia = p.defineGenre({
  id: "myopia",
  text,
  layout: [p.flag("f"), p.pointers, p.pencilMarks(), p.fences],
  rules: {
    ...p.noForks(p.fenceSteps),
    arNoLineSeen: arrows.allHit,
    arDistanceGt: arrows.noneNearer,
    arDistanceNe: arrows.allAsFar,
    lnDeadEnd: p.noDeadEnd(p.fenceSteps),
    lnPlLoop: p.oneLoop(p.fenceSteps),
    cxNoLine: fillsDotsIfFlagged(),
    xNoLoop: p.someLine(p.fenceSteps),
    xNoArrow: arrows.noneUnmarked,
  },
});
