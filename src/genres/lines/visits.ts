// Visits: the pieces into which walls cut the lines.
import * as p from "../../vocabulary.js";
import { passed, stepsAvoiding } from "./loops.js";

/** The steps drawn so far, as if there were no more to come. */
export const stepsSoFar = /* @__PURE__ */ p.soFar(p.steps);

/** The steps, where a cell with two takes no more. The genre must forbid forks. */
export const unforkedSteps = /* @__PURE__ */ stepsAvoiding(passed);

export const visitsBetween = (walls: p.Fact<p.Links>, steps = unforkedSteps): p.Fact<p.Regions> =>
  p.regionsOf(p.endsOf(steps), p.except(steps, walls));

export const visits = /* @__PURE__ */ visitsBetween(p.walled);

export const wholeLines = /* @__PURE__ */ p.pathsOf(unforkedSteps);

/** Regions that start in the same region of `first`, and the same of `second`, are one, or may yet join. */
export function onePiecePer(piecesFact: p.Fact<p.Regions>, first: p.Fact<p.Regions>, second = first): p.Rule {
  const isApart: p.Measure = (places, scene) => {
    const cells = places.cells();
    const groups = scene.get(first).idsAt(cells).firstAlike(scene.get(second).idsAt(cells));
    const reach = scene.get(piecesFact).possible.idsAt(cells);
    return p.exact(reach.differs(reach.at(groups)).and(1).grouped("max", groups, groups.length, 0).at(groups));
  };
  return p.every(piecesFact, isApart, 0);
}

/** No line comes back to a room that it has left. */
export const noReturn = (): p.Rule => onePiecePer(visits, wholeLines, p.rooms);

/** A `Direction` the other way round. */
const reversed = (headings: p.Column): p.Column => headings.minus(1).plus(headings.and(1).times(2));

/** For each step of some tracks, in the order of walking: the cell that it leaves, the one that it comes to, and its track. */
export function stepsOf(tracks: p.Tracks): { departure: p.Column; arrival: p.Column; track: p.Column } {
  const { arrival, leg } = tracks.steps;
  return { departure: arrival.step(reversed(tracks.legs().heading).at(leg)), arrival, track: tracks.owners };
}
