// What Stairwell and its kin share: bars and other pieces that are drawn as lines through their cells.
import * as p from "../../vocabulary.js";
import { circles, closedEnds } from "./bar-marks.js";
import { stepsAvoiding } from "./loops.js";

/** The steps of straight bars, where no more can come to some cells. The genre's rules must make that so. */
export function barSteps(avoided: p.Fact<p.Mask>): p.Fact<p.Links> {
  const stepsFact = stepsAvoiding(avoided);
  const straight = p.formula((scene) => {
    const [up, down, left, right] = scene.get(stepsFact).sure.leading();
    return new p.Links(p.Links.within(up.or(down).not()).right, p.Links.within(left.or(right).not()).down);
  });
  return p.growingOnlyIn(stepsFact, straight);
}

export const barsStayStraight = (): p.Rule => p.noExits(p.steps, p.Exits.turn | p.Exits.fork);

export const barsAreClosed = (steps: p.Fact<p.Links>): p.Rule => p.noDeadEnd(steps, p.not(closedEnds));

/** On an unfinished board, also the ends that are yet to be closed: in a correct answer all are. */
export const closableEnds = /* @__PURE__ */ p.formula((scene) => scene.get(closedEnds).possible);

/** The gaps between two bars that lie end to end, where one of the two is closed. */
export function gapsInLine(stepsFact: p.Fact<p.Links>): p.Fact<p.Links> {
  return p.formula((scene) => {
    const steps = scene.get(stepsFact);
    const ends = steps.withExits(p.Exits.one);
    const [up, down, left, right] = steps.sure.leading();
    const facing = new p.Links(left.and(right.beside(1, 0)), up.and(down.beside(0, 1)));
    return p.Links.within(ends).and(facing).without(steps).touching(scene.get(closableEnds));
  });
}

/** Of two finished regions that share a side, one has one cell more. */
export const sizesStepByOne = (regions: p.Fact<p.Regions>): p.Rule =>
  p.allMatch(p.touching(regions), p.oneApart(p.finalSize));

/** The bounds that numbers set on a measure, which pzprjs checks apart. */
export const countRules = (measure: p.Measure): Record<"over" | "under", p.Rule> => ({
  over: p.everyClue(measure, p.atMost),
  under: p.everyClue(measure, p.atLeast),
});

/** Each line has a circle on both ends, and one in between. */
export function threeCircleRules(steps: p.Fact<p.Links>): Record<"csGt1" | "cuEndpoint" | "csLt1", p.Rule> {
  const inner = p.withExits(steps, p.Exits.through);
  const [lines, middles] = [p.pathsOf(steps), p.count(p.both(circles, inner))];
  return {
    csGt1: p.every(lines, middles, p.atMost(1)),
    cuEndpoint: p.noDeadEnd(steps, p.not(circles)),
    csLt1: p.every(lines, middles, p.atLeast(1)),
  };
}
