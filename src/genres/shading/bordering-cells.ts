import * as p from "../../vocabulary.js";

/** How many distinct regions share a side with a cell. */
export function howManyRegionsBeside(regionsFact: p.Fact<p.Regions>): p.Measure {
  return (places, scene) => {
    const regions = scene.get(regionsFact);
    const sides = p.DIRECTIONS.map((way) => places.cells().step(way));
    const distinct = (all: p.Column[]): p.Column =>
      all
        .map((ids, side) => all.slice(0, side).reduce((isNew, seen) => isNew.and(ids.differs(seen)), ids.above(-1)))
        .reduce((total, isNew) => total.plus(isNew.and(1)), places.cells().and(0));
    const soFar = sides.map((cells) => regions.idsAt(cells));
    if (regions.isExact) return { ...p.exact(distinct(soFar)), isCount: true };
    // Regions may yet merge, and each undecided neighbour may start another.
    const merged = sides.map((cells, side) => regions.possible.idsAt(cells).or(soFar[side].below(0)));
    const most = sides.reduce((total, cells) => total.plus(regions.undecided.at(cells).and(1)), distinct(soFar));
    return { least: distinct(merged), most, isCount: true };
  };
}
