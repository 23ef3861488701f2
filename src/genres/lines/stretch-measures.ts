// Measures of the lines from one circle to the next. Each takes the stretches that its rule goes through.
import * as p from "../../vocabulary.js";

type Stretches = ReturnType<typeof p.stretches>;

/** More than any line has turns. */
const UNBOUNDED = 2 ** 26;

function atStop(end: "from" | "to", stretches: Stretches, measure: p.Measure): p.Measure {
  return (_, scene) => {
    const stops = scene.get(stretches)[end];
    return measure({ cells: () => stops, length: stops.length, paint: (brush) => brush.points(stops) }, scene);
  };
}

/** A measure of the stop that a stretch leaves. */
export const atFirstStop = (stretches: Stretches, measure: p.Measure): p.Measure => atStop("from", stretches, measure);

/** A measure of the stop that it reaches, which is off the board if there is none. */
export const atLastStop = (stretches: Stretches, measure: p.Measure): p.Measure => atStop("to", stretches, measure);

/** How often a stretch turns, whether or not it reaches a stop. */
export function allTurns(stretches: Stretches): p.Measure {
  return (_, scene) => {
    const { turns, to, links, members, length } = scene.get(stretches);
    if (links.isExact) return { ...p.exact(turns), isCount: true };
    const [cells, owners] = members;
    const tips = cells.at(p.Column.indices(cells.length).grouped("max", owners, length, -1));
    const mayGoOn = links.possible.without(links.sure).ends().at(tips).and(to.below(0));
    return { least: turns, most: mayGoOn.choose(UNBOUNDED, turns), isCount: true };
  };
}

/** Every stretch of `bent`, which all turn twice, does so to the same side. */
export function uShaped(stretches: Stretches, bent: p.Subject): p.Rule {
  const sidesApart: p.Measure = (_, scene) => {
    const { fromSide, toSide } = scene.get(stretches);
    return p.exact(fromSide.minus(toSide));
  };
  return p.every(bent, sidesApart, 0);
}

/** By how much the first leg of a stretch that turns twice is longer than its last. */
export function firstLegSurplus(stretches: Stretches): p.Measure {
  return (_, scene) => {
    const { from, fromSide, to, members, length } = scene.get(stretches);
    const [cells, owners] = members;
    const places = p.placesAt(cells);
    const isLevel = fromSide.above(p.Direction.down).at(owners);
    const lanes = isLevel.choose(p.row(places, scene).least, p.column(places, scene).least);
    const inLaneOf = (stops: p.Column): p.Column => {
      const lane = lanes.and(cells.equals(stops.at(owners))).grouped("max", owners, length, 0);
      return lanes.equals(lane.at(owners)).and(1);
    };
    return p.exact(inLaneOf(from).minus(inLaneOf(to)).grouped("sum", owners, length, 0));
  };
}
