import * as p from "../../vocabulary.js";
import { dotted, fencesOnDots } from "./dotted-edges.js";
import { text } from "./mejilink.text.js";

const allowed = p.drawnAlong(dotted);
const loop = p.growingOnlyIn(p.fenceSteps, allowed);

const surround = p.formula((scene) => scene.surround.all);
const tiles = p.regionsOf(surround, p.linksThroughFrame(dotted, 0));
/** A gap in the frame opens a tile to the outside, and then it says nothing. */
const closedTiles = p.where(tiles, p.count(p.not(p.inSurround(p.allCells))), 0);
const unused = p.except(p.linksThroughFrame(dotted, 1), p.linksThroughFrame(p.fences, p.Mark.drawn));

export const mejilink = p.defineGenre({
  id: "mejilink",
  text,
  layout: [fencesOnDots()],
  rules: {
    ...p.noForks(p.fenceSteps),
    bkNoLineNe: p.every(closedTiles, p.linkEnds(unused), p.size),
    lnDeadEnd: p.noDeadEnd(loop),
    lnPlLoop: p.oneLoop(loop),
    xNoLoop: p.someLine(loop),
    xLineOffDots: p.noLinks(p.except(p.fenceSteps, allowed)),
  },
});
