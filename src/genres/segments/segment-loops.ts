// What the genres share whose answer is free segments.
import * as p from "../../vocabulary.js";

export const ends = /* @__PURE__ */ p.segmentEnds(p.segments);
const degree = /* @__PURE__ */ p.segmentsAt(p.segments);

/** pzprjs overlooks most crossings of a segment that runs to the left or straight up, as it does once a board is turned. */
export const areSeen = (a: p.Vector, b: p.Vector): boolean => (a.dx === 0 ? a.dy > 0 : a.dx > 0 && (b.dx || b.dy) > 0);

/** The segments make one loop through some points. The rules of a genre that pzprjs checks early go in between. */
export function segmentLoopRules(points: p.Fact<p.Mask>, early: Record<string, p.Rule> = {}): Record<string, p.Rule> {
  return {
    brNoLine: p.someOf(ends),
    lnIsolate: p.coveredBy(ends, points),
    lnBranch: p.every(ends, degree, p.atMost(2)),
    lnPassOver: p.noSegmentThrough(points),
    lnOverlap: p.noSegmentsOverlap(),
    ...early,
    lnPlLoop: p.oneSegmentLoop(p.segments),
    lnDeadEnd: p.every(ends, degree, p.otherThan(1)),
    nmLineLt2: p.every(points, degree, p.atLeast(2)),
  };
}
