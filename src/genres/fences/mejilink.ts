import * as p from "../../vocabulary.js";
import { dotted, fencesOnDots } from "./dotted-edges.js";
import { noFenceForks } from "./fenced-loops.js";
import { text } from "./mejilink.text.js";

const allowed = p.drawnAlong(dotted);
const loop = p.formula((scene) => {
  const steps = scene.get(p.fenceSteps);
  return steps.isExact ? steps : steps.upTo(steps.sure.or(steps.possible.and(scene.get(allowed))));
});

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
    ...noFenceForks(),
    bkNoLineNe: p.every(closedTiles, p.linkEnds(unused), p.size),
    lnDeadEnd: p.noDeadEnd(loop),
    lnPlLoop: p.oneLoop(loop),
    xNoLoop: p.someLine(loop),
    xLineOffDots: p.noLinks(p.except(p.fenceSteps, allowed)),
  },
});
