// What the genres share whose lines join clues in pairs.
import * as p from "../../vocabulary.js";

export const paths = /* @__PURE__ */ p.pathsOf(p.steps);

/** The rules that each line joins at most two clues, and each clue has a line. */
export function pairRules(clues: p.Fact<p.Mask>): Record<"lcTripleNum" | "nmNoLine", p.Rule> {
  return { lcTripleNum: p.every(paths, p.count(clues), p.atMost(2)), nmNoLine: p.coveredBy(clues, p.visited) };
}

/** The rules of lines that run from each clue to an equal one. A question mark equals only another. */
export function equalEndsRules(plane: p.Plane): Record<string, p.Rule> {
  const clues = p.filled(plane);
  const { lcTripleNum, nmNoLine } = pairRules(clues);
  return {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    lcTripleNum,
    nmConnDiff: p.oneValuePerRegion(paths, plane, clues),
    lcOnNum: p.noExits(p.steps, p.Exits.through, clues),
    lnDeadEnd: p.noDeadEnd(p.steps, p.not(clues)),
    lcIsolate: p.eachHolds(paths, clues),
    nmNoLine,
  };
}
