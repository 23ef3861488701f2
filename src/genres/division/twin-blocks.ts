// The blocks of two grids, which must be one set in two arrangements.
import * as p from "../../vocabulary.js";
import { pairsApart } from "./region-pairs.js";
import { halfWidth, leftGrid, withinGrids } from "./twin-grids.js";

export const blocks = /* @__PURE__ */ (() => p.regionsOf(p.allCells, p.both(p.unparted(), withinGrids)))();

/** How many of a block's numbers its size can no longer meet. */
const misfits: p.Measure = (places, scene) => {
  const [regions, cells] = [scene.get(blocks), scene.get(p.positive()).list()];
  const [ids, numbers] = [regions.idsAt(cells), scene.plane(p.numbers).atCells(cells)];
  const { least, most } = p.size(places, scene);
  const isOff = numbers.below(least.at(ids)).or(numbers.above(most.at(ids)));
  return p.exact(isOff.and(1).grouped("sum", ids, regions.length, 0));
};

/** As in pzprjs, a block that breaks its number is compared with no other. */
const fitting = /* @__PURE__ */ p.where(blocks, misfits, 0);

/** The blocks that share a cell when one grid is laid on the other. */
export const overlaid = /* @__PURE__ */ p.formula((scene) =>
  pairsApart(scene.get(fitting), scene.get(leftGrid), scene.given(halfWidth)),
);

/** How many more blocks of a shape its own grid has than the other, once that is finished and no block breaks its number. */
export const surplus: p.Measure = (places, scene) => {
  const [kinds, size] = [p.shape(places, scene), p.size(places, scene)];
  const isFinished = size.least.equals(size.most);
  const isLeft = scene.get(leftGrid).at(places.cells());
  const sides = isLeft.choose(1, -1);
  const firsts = kinds.least.firstAlike(kinds.least, isFinished);
  const balances = sides.grouped("sum", firsts, places.length, 0).at(firsts).times(sides);
  const [leftIsOpen, rightIsOpen] = [isLeft, isLeft.equals(0)].map((side) => side.without(isFinished).total("min", 0));
  const allFit = scene.get(fitting).applies!.total("max", -1);
  return p.exact(balances, isFinished.without(isLeft.choose(rightIsOpen, leftIsOpen)).and(allFit));
};
