// Measures of regions.
import { Clue } from "../board/board.js";
import { numbers } from "../board/planes.js";
import { Column, tabulated } from "../engine/column.js";
import type { Links } from "../engine/links.js";
import { op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { valuesIn, type Fact, type Source } from "../facts/fact.js";
import { forceClosed } from "../facts/forced.js";
import { canonOfPiece, canonOfTile } from "../facts/shapes.js";
import { counted, exact, held, type Interval, type Measure } from "./measure.js";
import { closedAmong, regionsIn, type Places } from "./places.js";

/** For an amount that never falls as a region, or what `isExact` speaks of, grows. */
function growing(places: Places, isExact: boolean, amount: (regions: Regions, isMost: boolean) => Column): Interval {
  const regions = regionsIn(places);
  return counted(amount(regions, false), regions.isExact && isExact, () =>
    regions.fromPossible(amount(regions.possible, true)),
  );
}

export const size: Measure = (places) =>
  held(
    growing(places, true, (regions) => regions.fields(Op.SIZE)),
    (rows, isMost) => isMost || forceClosed(regionsIn(places), rows),
  );
export const width: Measure = (places) => growing(places, true, (regions) => regions.fields(Op.WIDTH));
export const height: Measure = (places) => growing(places, true, (regions) => regions.fields(Op.HEIGHT));

/** The size of a region that can no longer grow. */
export const finalSize: Measure = (places) => ({
  ...exact(regionsIn(places).fields(Op.SIZE), closedAmong(places)),
  isCount: true,
});

/** How many cells a finished region lacks to be a rectangle. */
export const gaps: Measure = (places) => {
  const regions = regionsIn(places);
  const box = regions.fields(Op.WIDTH).times(regions.fields(Op.HEIGHT));
  return exact(box.minus(regions.fields(Op.SIZE)), closedAmong(places));
};

/** How many of some cells a region holds. */
export function count(cellsFact: Fact<Mask>): Measure {
  return (places, scene) => {
    const cells = scene.get(cellsFact);
    const interval = growing(places, cells.isExact, (regions, isMost) =>
      regions.counts(isMost ? cells.possible : cells),
    );
    return held(interval, (rows, isMost) => {
      const regions = regionsIn(places);
      if (cells.forcing && (regions.isExact || !isMost)) cells.force(regions.cellsOf(rows), isMost);
      if (!isMost) forceClosed(regions, rows, cells.sure);
    });
  };
}

function countLinks(linksFact: Fact<Links>, endsOf: (links: Links, regions: Regions) => Mask[]): Measure {
  return (places, scene) => {
    const links = scene.get(linksFact);
    return growing(places, links.isExact, (regions, isMost) =>
      Column.sum(endsOf(isMost ? links.possible : links.sure, regions).map((cells) => regions.counts(cells))),
    );
  };
}

/** How many of some links a region joins its own cells by. */
export function linksInside(links: Fact<Links>): Measure {
  return countLinks(links, ({ right, down }, regions) => [
    right.and(regions.links.right),
    down.and(regions.links.down),
  ]);
}

/** How many ends of some links lie in a region. */
export function linkEnds(links: Fact<Links>): Measure {
  return countLinks(links, ({ right, down }) => [right, right.beside(-1, 0), down, down.beside(0, -1)]);
}

/** The undecided cells that could start a new part: no sure cell beside them in their outer region would take them in. */
function freeCells(outer: Regions, inner: Regions): Mask {
  const { undecided, sure } = inner.members;
  if (!inner.joinsAllNeighbours) return undecided;
  return outer.links.leading(sure).reduce((free, beside) => free.without(beside), undecided);
}

function mostParts(outer: Regions, inner: Regions): Column {
  const free = freeCells(outer, inner);
  const freeCounts = outer.counts(free);
  const most = outer.parts(inner).column(-1).plus(freeCounts);
  if (!inner.joinsAllNeighbours) return most;
  // Two free cells side by side make only one part.
  const [, down, , right] = outer.links.leading(free);
  return most.minus(outer.counts(free.and(right.or(down))).and(freeCounts.equals(2)));
}

/** How many distinct regions of another kind a region meets. */
export function parts(innerFact: Fact<Regions>): Measure {
  return (places, scene) => {
    const inner = scene.get(innerFact);
    return growing(places, inner.isExact, (outer, isMost) =>
      isMost ? mostParts(outer, inner) : outer.parts(inner.possible, inner.members).column(-1),
    );
  };
}

/** Each region's value in a plane of clues, or -1. Of several it takes the one that pzprjs does. */
export function cluesOf(regions: Regions, scene: Scene, source: Source): Column {
  const values = valuesIn(scene, source);
  const isRoom = +!!(typeof source !== "function" && scene.genre.planes[scene.indexOf(source)].speaksForRoom);
  const cells = regions.grid.operandOf(values.filled());
  return regions.column(op(Op.CLUE_OF, regions.pointer, values.column().pointer, cells, isRoom, +regions.diagonal));
}

/** The number in a cell or, for a region, the one that it holds. A question mark is none. */
export function clueIn(source: Source): Measure {
  return (places, scene) => {
    const [{ regions }, clues] = [places, valuesIn(scene, source)];
    const values = regions ? cluesOf(regions, scene, source) : clues.atCells(places.cells());
    return exact(values, values.above(clues.blank));
  };
}

export const clue = /* @__PURE__ */ clueIn(numbers);

/** The same, where a question mark is the amount `Clue.unknown`. As in pzprjs, nothing then fits it. */
export const clueOrUnknown: Measure = (places, scene) => {
  const { least } = clue(places, scene);
  return exact(least, least.differs(Clue.none));
};

/** The least and the greatest value on a region's cells of `among`. Without any, the first lies above the second. */
function extremes(source: Source, among: Fact<Mask>): (places: Places, scene: Scene) => [Column, Column] {
  return (places, scene) => {
    const regions = regionsIn(places);
    const cells = scene.get(among).list();
    const [values, ids] = [valuesIn(scene, source).atCells(cells), regions.idsAt(cells)];
    return [
      values.grouped("min", ids, regions.length, 2 ** 30),
      values.grouped("max", ids, regions.length, -(2 ** 30)),
    ];
  };
}

/** The least value on a region's cells of `among` so far. One without any lacks it. */
export function lowest(source: Source, among: Fact<Mask>): Measure {
  return (places, scene) => {
    const [least, greatest] = extremes(source, among)(places, scene);
    return exact(least, least.above(greatest).equals(0));
  };
}

/** The same for the greatest. */
export function highest(source: Source, among: Fact<Mask>): Measure {
  return (places, scene) => {
    const [least, greatest] = extremes(source, among)(places, scene);
    return exact(greatest, least.above(greatest).equals(0));
  };
}

/** How far apart the values on a region's cells of `among` lie so far: 0 if they are all the same, or there are none. */
export function spread(source: Source, among: Fact<Mask>): Measure {
  return (places, scene) => {
    const [least, greatest] = extremes(source, among)(places, scene);
    return exact(greatest.max(least).minus(least));
  };
}

/** The value that a region's cells of `among` all have. A region with none, or with several, lacks it. */
export function commonValue(source: Source, among: Fact<Mask>): Measure {
  return (places, scene) => {
    const [least, greatest] = extremes(source, among)(places, scene);
    return exact(least, least.equals(greatest));
  };
}

/** The sum of a finished region's numbers, of which a blank may come to be `most`. With `onceFilled`, a region lacks it if a cell ends up with none of 1 or more. */
export function total(source: Source, most: number, { onceFilled = false } = {}): Measure {
  return (places, scene) => {
    const [regions, values] = [regionsIn(places), valuesIn(scene, source)];
    const written = values.between(1).sure;
    const cells = written.list();
    const sums = values.atCells(cells).grouped("sum", regions.idsAt(cells), regions.length, 0);
    const blanks = scene.unfinished && values.isOpen ? regions.counts(values.filled().not()) : undefined;
    const lacking = regions.fields(Op.SIZE).minus(regions.counts(written));
    const applies = onceFilled ? lacking.equals(blanks ?? 0).and(closedAmong(places)) : closedAmong(places);
    if (!blanks) return { ...exact(sums, applies), isCount: true };
    return {
      least: onceFilled ? sums.plus(blanks) : sums,
      most: sums.plus(blanks.times(most)),
      applies,
      isCount: true,
    };
  };
}

/** Where the last of some cells lies in a finished region's box. */
export function positionOf(among: Fact<Mask>): Measure {
  return (places, scene) => {
    const regions = regionsIn(places);
    const cells = scene.get(among).list();
    const last = cells.grouped("max", regions.idsAt(cells), regions.length, -1);
    return exact(last.minus(regions.fields(Op.CORNER)), last.above(-1).and(closedAmong(places)));
  };
}

/** Which of some shape ids, each within 8×8, a finished region is congruent to: from 0, or -1 for none. */
export function shapeAmong(ids: readonly string[]): Measure {
  const indexOf = tabulated((upper, lower) => ids.map(canonOfPiece).indexOf(canonOfTile(upper, lower)));
  return (places) => {
    const regions = regionsIn(places);
    const tiles = [Op.UPPER_TILE, Op.LOWER_TILE].map((half) => regions.fields(half).and(places.applies));
    return exact(indexOf(tiles[0], tiles[1]), closedAmong(places));
  };
}

/** The size of the largest region of another kind that a region meets, or 0. */
export function largestMet(othersFact: Fact<Regions>): Measure {
  return (places, scene) =>
    growing(places, scene.get(othersFact).isExact, (own, isMost) => {
      const others = isMost ? scene.get(othersFact).possible : scene.get(othersFact);
      const cells = own.members.and(others.members).list();
      return others.counts(others.members).at(others.idsAt(cells)).grouped("max", own.idsAt(cells), own.length, 0);
    });
}
