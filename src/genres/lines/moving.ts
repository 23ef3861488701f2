// What the genres share whose pieces move along lines.
import * as p from "../../vocabulary.js";

export const moves = /* @__PURE__ */ p.pathsOf(p.steps);

/** The rules that make each line the move of one piece. `laIsolate` is checked last. */
export function moveRules(pieces: p.Plane): [first: Record<string, p.Rule>, laIsolate: p.Rule] {
  const starts = p.filled(pieces);
  const first = {
    lnBranch: p.noBranch(p.steps),
    lnCross: p.noCrossing(p.steps),
    nmConnected: p.every(moves, p.count(starts), p.atMost(1)),
    laOnNum: p.noExits(p.steps, p.Exits.any & ~p.Exits.one, starts),
  };
  return [first, p.every(moves, p.count(starts), p.atLeast(1))];
}
