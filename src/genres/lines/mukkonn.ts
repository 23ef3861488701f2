import * as p from "../../vocabulary.js";
import { markedArm, turning } from "./arms.js";
import { text } from "./mukkonn.text.js";
import { tourRules } from "./tours.js";

/** A line that stops short of its number without turning is left to the other rules. */
function turnsAsNumbered(direction: number): p.Rule {
  const [arm, number] = [markedArm(direction), p.clueIn(p.sideNumbers[direction - 1])];
  const leaving = p.leaving(p.soFar(p.steps), direction);
  const used = p.both(p.filled(p.sideNumbers[direction - 1]), leaving);
  const endingInTurn = p.where(used, p.ofNext(p.not(leaving), direction, p.howMany(turning)), 1);
  return p.allOf(p.every(used, arm, p.atMost(number)), p.every(endingInTurn, arm, p.atLeast(number)));
}

const { lnBranch, lnCross, ...others } = tourRules();

export const mukkonn = p.defineGenre({
  id: "mukkonn",
  text,
  layout: [p.sideNumberLayer(), p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(p.holeCells) }),
  rules: { lnBranch, lnCross, ceDirection: p.allOf(...p.DIRECTIONS.map(turnsAsNumbered)), ...others },
});
