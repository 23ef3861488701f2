// Measures of what lies beside a cell or in line with it, the cell itself aside.
import * as p from "../../vocabulary.js";

const cellsBeside = (cells: p.Column): p.Column[] => p.DIRECTIONS.map((way) => cells.step(way));

function cellsAtCorners(cells: p.Column): p.Column[] {
  const { up, down, left, right } = p.Direction;
  return [cells.step(up), cells.step(down)].flatMap((next) => [next.step(left), next.step(right)]);
}

/**
 * The total size of the regions that share a side with a cell or, with `diagonal`, that hold a cell diagonally next to it.
 * With `bySide`, one counts for each such cell.
 */
export function sizesBeside(regionsFact: p.Fact<p.Regions>, { bySide = false, diagonal = false } = {}): p.Measure {
  return (places, scene) => {
    const regions = scene.get(regionsFact);
    const next = (diagonal ? cellsAtCorners : cellsBeside)(places.cells());
    const idsIn = (some: p.Regions): p.Column[] => next.map((cells) => some.idsAt(cells));
    const amount = (some: p.Regions): p.Column => {
      const sizes = some.counts(some.members);
      return p.Column.sum(
        idsIn(some).map((ids, side, all) => {
          const earlier = bySide ? [] : all.slice(0, side);
          return earlier.reduce((size, others) => size.and(ids.differs(others)), sizes.at(ids, 0));
        }),
      );
    };
    const least = amount(regions);
    return {
      least,
      most: regions.isExact ? least : amount(regions.possible),
      isCount: true,
      paint: (brush) => idsIn(regions).forEach((ids) => brush.regions(regions, ids)),
    };
  };
}

/** How many of some cells lie in a cell's row or column, exactly as many steps away as its number says. */
export function atDistance(cellsFact: p.Fact<p.Mask>): p.Measure {
  return (places, scene) => {
    const { grid } = scene;
    const [origins, cells] = [places.cells(), scene.get(cellsFact)];
    const [steps, column] = [p.clue, p.column].map((measure) => measure(places, scene).least);
    // Without the limit, a huge number could overflow and land on the board.
    const vertical = steps.min(grid.height).times(grid.width);
    const targets = [
      origins.minus(vertical),
      origins.plus(vertical),
      origins.minus(steps).or(steps.above(column)),
      column.plus(steps).below(grid.width).choose(origins.plus(steps), -1),
    ].map((found) => found.on(grid));
    const amount = (some: p.Mask): p.Column => p.Column.sum(targets.map((found) => some.at(found).and(1)));
    const least = amount(cells);
    return {
      least,
      most: cells.isExact ? least : amount(cells.possible),
      isCount: true,
      paint: (brush) => targets.forEach((found) => brush.points(cells.at(found).choose(found, -1))),
    };
  };
}
