// The order in which the loop of Train Stations visits its numbers.
import * as p from "../../vocabulary.js";
import { crosses, rightOneWayRound, stations } from "./stations.js";
import { numbersOn, strands } from "./strands.js";

export const stationCount: p.Measure = (places, scene) => p.exact(places.cells().and(0).plus(scene.get(stations).size));

/** A line between two numbers leads from one to the next, where the first follows the last. */
export function joinsNextNumbers(): p.Rule {
  const lines = strands(p.steps, crosses, stations);
  const gap: p.Measure = (_, scene) => {
    const { least, greatest, linkEnds } = numbersOn(scene, scene.get(lines), stations);
    const difference = greatest.minus(least);
    const wrapsRound = difference.plus(1).equals(scene.get(stations).size);
    return p.exact(wrapsRound.choose(1, difference), linkEnds.equals(2).and(least.above(0)));
  };
  return p.every(lines, gap, 1);
}

/** Each number is the one that counting the stations gives it, question marks included. */
export const countsUp = (): p.Rule =>
  rightOneWayRound(stations, ({ numbers, counted }) => numbers.above(0).and(numbers.differs(counted)));
