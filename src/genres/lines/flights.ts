// Wataridori's lines from circle to circle, and the rooms on their way.
import * as p from "../../vocabulary.js";
import { stepsOf } from "./visits.js";

export const flights = /* @__PURE__ */ p.tracks(p.steps, { stops: p.clues });

/** For `flights`: one more than the walls that it crosses. That has no upper bound until it joins two circles. */
export const roomsOnWay: p.Measure = (_, scene) => {
  const [tracks, walls, circles] = [scene.get(flights), scene.get(p.walled), scene.get(p.clues)];
  const { departure, arrival, track } = stepsOf(tracks);
  const upper = departure.min(arrival).on(scene.grid);
  const isUpright = departure.max(arrival).minus(upper).equals(scene.grid.width);
  const crosses = isUpright.choose(walls.down.at(upper), walls.right.at(upper));
  const least = crosses.and(1).grouped("sum", track, tracks.length, 1);
  return {
    least,
    most: circles
      .at(tracks.from)
      .and(circles.at(tracks.to))
      .choose(least, 2 ** 30),
    isCount: true,
  };
};

/** The number at the end of a flight. pzprjs heeds a 0 only there, and only if the start is a circle without a higher one. */
export const numberAtEnd: p.Measure = (_, scene) => {
  const { from, to } = scene.get(flights);
  const [first, last] = [from, to].map((cells) => scene.plane(p.numbers).atCells(cells));
  return p.exact(last, last.above(0).or(last.equals(0).and(first.below(1)).and(first.differs(p.Clue.none))));
};
