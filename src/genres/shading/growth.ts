// Blocks that grow by one cell from each to the next.
import * as p from "../../vocabulary.js";

/** Pairs of regions, in order. Their place is the second. */
interface Successions extends p.Places {
  readonly before: p.Column;
  readonly after: p.Column;
  readonly applies: p.Column;
}

/** The regions that follow each other on the lines from `starts`, with no cell in doubt between. One that a line meets again is passed over. */
function successions(
  links: p.Fact<p.Links>,
  starts: p.Fact<p.Mask>,
  regionsFact: p.Fact<p.Regions>,
): p.Fact<Successions> {
  const stretches = p.stretches(links, starts);
  return p.formula((scene) => {
    const [[cells, lines], regions] = [scene.get(stretches).members, scene.get(regionsFact)];
    const rows = p.Column.indices(cells.length);
    const [after, previous] = [regions.idsAt(cells), rows.minus(1)];
    const isNew = after.firstAlike(lines).equals(rows).and(after.above(-1));
    const goesOn = lines.at(previous).equals(lines);
    const isPassed = goesOn.without(isNew).without(regions.members.undecided.at(cells));
    const before = after.at(rows.joined(rows, isPassed.choose(previous, -1)).at(previous));
    const applies = isNew.and(goesOn).and(before.above(-1));
    return {
      before,
      after,
      applies,
      cells: () => cells,
      length: cells.length,
      paint: (brush) => brush.regions(regions, after),
    };
  });
}

/** For each region, whether no shift takes it into the region that `targets` names, which has one cell more. */
function fitsNowhere(scene: p.Scene, regions: p.Regions, targets: p.Column): p.Column {
  const cells = regions.members.list();
  const own = regions.idsAt(cells);
  const target = targets.at(own);
  const columnOf = (some: p.Column): p.Column => p.column(p.placesAt(some.max(0).on(scene.grid)), scene).least;
  // The further cell is not both the first and the last, so one of those two stays in its place.
  const [byFirsts, byLasts] = (["min", "max"] as const).map((fold) => {
    const anchors = cells.grouped(fold, own, regions.length, fold === "min" ? 2 ** 30 : -1);
    const [from, to] = [anchors.at(own), anchors.at(target)];
    const shifted = cells.plus(to).minus(from);
    const moved = shifted.below(scene.grid.area).choose(shifted.max(-1), -1).on(scene.grid);
    const wraps = columnOf(moved)
      .minus(columnOf(cells))
      .differs(columnOf(to).minus(columnOf(from)));
    return regions.idsAt(moved).differs(target).or(wraps).grouped("min", own, regions.length, 0);
  });
  return byFirsts.and(byLasts);
}

/**
 * Along each line from one of `starts`, every block is the one before it, moved but not turned, with one more cell.
 * Where a block has several successors of the right size, only one is compared by shape: another rule must forbid that.
 */
export function growsAlong(links: p.Fact<p.Links>, starts: p.Fact<p.Mask>, blocks: p.Fact<p.Regions>): p.Rule {
  const [pairs, finished] = [successions(links, starts, blocks), p.finished(blocks)];
  const faults: p.Measure = (_, scene) => {
    const [{ before, after, applies }, regions, places] = [scene.get(pairs), scene.get(blocks), scene.get(finished)];
    const { least, most } = p.size(places, scene);
    const hasWrongSize = least
      .at(before)
      .plus(1)
      .above(most.at(after))
      .or(most.at(before).plus(1).below(least.at(after)));
    const isCompared = applies
      .without(hasWrongSize)
      .and(places.applies?.at(before, 0))
      .and(places.applies?.at(after, 0));
    const targets = after.grouped("max", isCompared.choose(before, -1), regions.length, -1);
    const hasWrongShape = fitsNowhere(scene, regions, targets).at(before).and(targets.at(before).equals(after));
    return p.exact(hasWrongSize.or(hasWrongShape).and(1));
  };
  return p.every(pairs, faults, 0);
}
