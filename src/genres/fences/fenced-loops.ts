// What the genres share whose lines run along the edges.
import * as p from "../../vocabulary.js";

export const visitsEveryDot = (): p.Rule => p.noneOf(p.not(p.endsOf(p.fenceSteps)));

/** With the flag "f", the loop visits every dot. */
export const fillsDotsIfFlagged = (): p.Rule => p.whenFlag("f", visitsEveryDot());

/** The rules of Slitherlink, around those for a genre's clues. */
export function fencedLoopRules(clueRules: Record<string, p.Rule>): Record<string, p.Rule> {
  return {
    brNoLine: p.someLine(p.fenceSteps),
    ...p.noForks(p.fenceSteps),
    ...clueRules,
    lnPlLoop: p.oneLoop(p.fenceSteps),
    lnDeadEnd: p.noDeadEnd(p.fenceSteps),
  };
}

/** Each number up to 4 counts the lines around its cell. */
export const sidesAsNumbered = (): p.Rule =>
  p.every(p.cellsWith(p.numbers, 0, 4), p.sides(p.fenceSteps), p.value(p.numbers));

/** A measure of a cell's top left corner. */
export const atTopLeft =
  (measure: p.Measure): p.Measure =>
  (places, scene) =>
    measure(p.placesAt(p.cornersAt(places.cells(), scene)), scene);

/**
 * 1 if a cell lies inside the loop, by the parity of the vertical lines before it in reading order, and else 0.
 * It lacks that until all lines are closed, and then takes them as final: the genre must forbid a second loop.
 */
export const fencedIn: p.Measure = (places, scene) => {
  const { surround } = scene;
  const upright = scene.get(p.linksThroughFrame(p.fences, p.Mark.drawn)).right.sure;
  // Each row is cut at every line, and regions are numbered in reading order.
  const pieces = new p.Regions(surround.all, new p.Links(upright.not(), surround.emptyMask()));
  const row = p.row(places, scene).least.plus(1);
  const points = row.times(surround.width).plus(p.column(places, scene).least).plus(1).on(surround);
  const side = pieces.idsAt(points).minus(row).and(1);

  const loop = scene.get(p.fenceSteps);
  if (loop.isExact) return p.exact(side);
  const [all, none] = [loop.grid.all, loop.grid.emptyMask()];
  const closed = none.orUnless(loop.withExits(p.Exits.one | p.Exits.fork).any(), all);
  const isKnown = closed.orUnless(loop.down.any(), none).orUnless(loop.undecided.any(), all);
  return p.exact(side, isKnown.sure.at(p.cornersAt(places.cells(), scene)));
};
