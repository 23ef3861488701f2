// How far a line runs straight on after it has left a room.
import * as p from "../../vocabulary.js";
import { stepsOf } from "./visits.js";

const tracksFact = /* @__PURE__ */ p.tracks(p.steps);

/** For each room, the lengths of the runs that leave it. With none of a kind, the shortest is the board's area. */
interface Runs {
  readonly longest: p.Column;
  /** Of those that end in a turn. */
  readonly shortest: p.Column;
  /** Of those, and of the ones that may yet. */
  readonly shortestPossible: p.Column;
}

const runsFact = /* @__PURE__ */ p.formula((scene): Runs => {
  const [rooms, tracks] = [scene.get(p.rooms), scene.get(tracksFact)];
  const [legs, { leg }, { departure, arrival, track }] = [tracks.legs(), tracks.steps, stepsOf(tracks)];
  const order = p.Column.indices(leg.length);
  const behind = order.minus(order.grouped("min", leg, legs.length, leg.length).at(leg));
  const staysInside = rooms.idsAt(departure).equals(rooms.idsAt(arrival));

  // Each step between two rooms leaves both, in opposite directions.
  const ways = [
    { from: arrival, length: behind.plus(1), onward: legs.previous, isOpen: tracks.open?.[0] },
    { from: departure, length: legs.count.at(leg).minus(behind), onward: legs.next, isOpen: tracks.open?.[1] },
  ].map((way) => ({ ...way, room: rooms.idsAt(way.from).or(staysInside), stops: way.onward.below(0).at(leg) }));
  const folded = (fold: "min" | "max", initial: number, skipped: (way: (typeof ways)[0]) => p.Column | 0): p.Column =>
    ways
      .map((way) => way.length.grouped(fold, way.room.or(skipped(way)), rooms.length, initial))
      .reduce((some, next) => some[fold](next));
  const { area } = scene.grid;
  return {
    longest: folded("max", 0, () => 0),
    shortest: folded("min", area, ({ stops }) => stops),
    shortestPossible: folded("min", area, ({ stops, isOpen }) => (isOpen ? stops.without(isOpen.at(track)) : stops)),
  };
});

/** For `rooms`: the most cells that a line runs straight on after leaving it. */
export const longestRun: p.Measure = (_, scene) => {
  const { longest } = scene.get(runsFact);
  return { least: longest, most: scene.unfinished ? longest.max(scene.grid.area) : longest, isCount: true };
};

/** For the `rooms` that a line leaves: the fewest cells after which one turns. */
export const firstTurn: p.Measure = (_, scene) => {
  const { longest, shortest, shortestPossible } = scene.get(runsFact);
  return { least: scene.unfinished ? shortestPossible : shortest, most: shortest, applies: longest.above(0) };
};
