import * as p from "../../vocabulary.js";
import { text } from "./barns.text.js";
import { ice, slidesOnIce } from "./ice.js";

/** The steps of the loop, of which no more can come across a wall. */
const steps = p.growingOnlyIn(p.steps, p.unwalled);

export const barns = p.defineGenre({
  id: "barns",
  text,
  layout: [{ file: p.table(ice, ". 1"), url: p.urlPacked(ice) }, p.walls, p.lines],
  gestures: p.drawsLines({ barred: p.across(p.walled) }),
  rules: {
    ...slidesOnIce(steps, p.allCells, p.filled(ice)),
    lnPlLoop: p.crossingLinesConnected(steps),
    ceNoLine: p.coveredBy(p.allCells, p.endsOf(steps)),
    lnDeadEnd: p.noDeadEnd(steps),
    xLineThroughWall: p.noLinks(p.both(p.steps, p.walled)),
  },
});
