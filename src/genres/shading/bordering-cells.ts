import * as p from "../../vocabulary.js";

/** For some cells, the regions beside each: four columns that name none twice, and have -1 instead. */
export function regionsBeside(regions: p.Regions, cells: p.Column): p.Column[] {
  return p.DIRECTIONS.map((way) => regions.idsAt(cells.step(way))).map((ids, side, all) =>
    all.slice(0, side).reduce((fresh, earlier) => fresh.or(ids.equals(earlier)), ids),
  );
}

/** How many of some cells, which lie in no region, share a side with a region. Walls are no matter. */
export function bordering(cellsFact: p.Fact<p.Mask>): p.Measure {
  return ({ regions }, scene) => {
    if (!regions) throw new TypeError("this measures regions");
    const cells = scene.get(cellsFact);
    const amount = (some: p.Regions, list: p.Column): p.Column =>
      regionsBeside(some, list)
        .map((ids) => ids.above(-1).and(1).grouped("sum", ids, some.length, 0))
        .reduce((total, next) => total.plus(next));
    const sure = cells.list();
    const least = amount(regions, sure);
    const isExact = regions.isExact && cells.isExact;
    return {
      least,
      most: isExact ? least : regions.fromPossible(amount(regions.possible, cells.possible.list())),
      isCount: true,
      paint: (brush) => regionsBeside(regions, sure).forEach((ids) => brush.ownedBy(ids).points(sure)),
    };
  };
}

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
