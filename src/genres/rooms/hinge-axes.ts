// Measures of shaded blocks by the walls that cut them. On an unfinished board they go by the cuts so far.
import * as p from "../../vocabulary.js";

export const blocks = /* @__PURE__ */ p.regionsOf(p.shaded);

/** The walls that run one way, each held by the cell before it. */
interface Way {
  /** The cells that have a shaded neighbour across such a wall. */
  readonly cut: p.Mask;
  /** The first of them in each unbroken stretch. */
  readonly starts: p.Mask;
  /** The column or the row of some cells, counted across the walls. */
  readonly lineOf: (cells: p.Column) => p.Column;
  readonly lines: number;
  /** How far apart cells lie that are neighbours across them. */
  readonly stride: number;
}

/** Adds up what the upright walls and the level ones give for each block. */
function bothWays(amount: (way: Way, regions: p.Regions) => p.Column): p.Measure {
  return (places, scene) => {
    const regions = scene.get(blocks);
    const { right, down } = p.Links.within(regions.members.sure).and(scene.get(p.walled));
    const { width, height } = scene.grid;
    const by = (measure: p.Measure) => (cells: p.Column) => measure({ ...places, cells: () => cells }, scene).least;
    const upright = {
      cut: right,
      starts: right.without(right.beside(0, -1)),
      lineOf: by(p.column),
      lines: width,
      stride: 1,
    };
    const level = {
      cut: down,
      starts: down.without(down.beside(-1, 0)),
      lineOf: by(p.row),
      lines: height,
      stride: width,
    };
    return p.exact(amount(upright, regions).plus(amount(level, regions)));
  };
}

/** The first and the last line after which each block is cut. Without a cut, the last is -1. */
function cutLines({ starts, lineOf }: Way, regions: p.Regions): [first: p.Column, last: p.Column] {
  const cells = starts.list();
  const [lines, ids] = [lineOf(cells), regions.idsAt(cells)];
  return [lines.grouped("min", ids, regions.length, 2 ** 30), lines.grouped("max", ids, regions.length, -1)];
}

/** On how many grid lines walls cut a block: 0, 1, or more for several. */
export const axes = /* @__PURE__ */ bothWays((way, regions) => {
  const [first, last] = cutLines(way, regions);
  return last.above(-1).and(1).plus(last.above(first).and(1));
});

/** How many straight, unbroken stretches of wall cut a block. */
export const cuts = /* @__PURE__ */ bothWays(({ starts }, regions) => regions.counts(starts));

/** For a block with one cut: how many of its cells can have no mirror image, or meet it with no wall between. */
export const unmirrored = /* @__PURE__ */ bothWays((way, regions) => {
  const { sure, possible } = regions.members;
  const cells = sure.list();
  const ids = regions.idsAt(cells);
  const [axis, line] = [cutLines(way, regions)[1].at(ids), way.lineOf(cells)];
  const distance = axis.minus(line).times(2).plus(1);
  const imageLine = line.plus(distance);
  const isOnBoard = imageLine.above(-1).and(imageLine.below(way.lines));
  const images = isOnBoard.choose(cells.plus(distance.times(way.stride)), -1).on(regions.grid);
  const isFused = distance.equals(1).without(way.cut.at(cells)).and(sure.at(images));
  const isWrong = axis.above(-1).without(possible.at(images).without(isFused));
  return isWrong.and(1).grouped("sum", ids, regions.length, 0);
});
