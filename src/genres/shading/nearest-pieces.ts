// Clues that speak of the nearest shaded cell in each direction: Pentopia and Distopia.
import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank, polyominoBank } from "./banks.js";

/** The distance to no cell at all. Four times it is still a whole number of a column. */
const FAR = 0xfffffff;

const isTransparent = ({ extras }: p.Scene): number => +extras.flags.includes("t");

/** A bank, clues, and shading that keeps off them unless the board has the flag "t". */
export function cluesAmongPieces(clues: p.PlaneLayer & { url: p.UrlSection }): p.Layer[] {
  const [bank, bankEnd] = polyominoBank();
  const filled = p.filled(clues);
  const barred = p.formula((scene) => scene.grid.emptyMask().orUnless(scene.given(isTransparent), scene.get(filled)));
  const shading = { ...p.shadingAround(barred), gestures: aboveBank(p.shades()) };
  return [bank, p.flag("t"), beforeBank(clues), shading, bankEnd];
}

type Interval = ReturnType<p.Measure>;
type Sight = Pick<Interval, "least" | "most" | "paint">;

function sightsFrom(places: p.Places, scene: p.Scene): Sight[] {
  return p.DIRECTIONS.map((direction) => {
    const { least, most, paint } = p.stepsToNext(p.shaded, direction)(places, scene);
    return { least: least.and(FAR), most: most.and(FAR), paint };
  });
}

const leastOf = (columns: p.Column[]): p.Column => columns.reduce((some, next) => some.min(next));
const countOf = (truths: p.Column[]): p.Column => truths.reduce((some, next) => some.plus(next)).times(-1);

/** Marks the cell that is seen each way, in the rows where that way's truth holds. */
const painting =
  (sights: Sight[], truths: p.Column[]): Interval["paint"] =>
  (brush) =>
    sights.forEach(({ paint }, way) =>
      paint?.(brush.ownedBy(truths[way].choose(p.Column.indices(truths[way].length), -1))),
    );

/** How many of the four directions can have a shaded cell. */
export const waysToShade: p.Measure = (places, scene) => {
  const sights = sightsFrom(places, scene);
  const seen = (bound: "least" | "most"): p.Column => countOf(sights.map((sight) => sight[bound].below(FAR)));
  return { least: seen("most"), most: seen("least") };
};

/** The sum of the distances to the nearest shaded cells of a row and column. A cell that sees none lacks it. */
export const sumOfNearest: p.Measure = (places, scene) => {
  const sights = sightsFrom(places, scene);
  const [near, far] = [leastOf(sights.map(({ least }) => least)), leastOf(sights.map(({ most }) => most))];
  const areNearest = sights.map(({ most }) => most.equals(far));
  const most = far.times(
    countOf(scene.unfinished ? sights.map(({ least }) => least.above(far).equals(0)) : areNearest),
  );
  const least = scene.unfinished ? near.times(countOf(sights.map(({ most }) => most.equals(near))).max(1)) : most;
  return { least, most, applies: far.below(FAR), isCount: true, paint: painting(sights, areNearest) };
};

/** The rules for a plane that has a bit for an arrow in each `Direction`. */
export function nearestArrowRules(plane: p.Plane): Record<"noneNearer" | "allAsFar" | "allHit", p.Rule> {
  const noFault = (faultsOf: (sights: Sight[], arrows: p.Column[]) => p.Column[]): p.Rule => {
    const faults: p.Measure = (places, scene) => {
      const bits = p.value(plane)(places, scene).least;
      const sights = sightsFrom(places, scene);
      const found = faultsOf(
        sights,
        sights.map((_, way) => bits.and(1 << way).above(0)),
      );
      return { ...p.exact(found.reduce((some, next) => some.or(next))), paint: painting(sights, found) };
    };
    return p.every(p.cellsWith(plane, 1, 15), faults, 0);
  };
  const nearest = (sights: Sight[], arrows: p.Column[], bound: "least" | "most"): p.Column =>
    leastOf(sights.map((sight, way) => arrows[way].choose(sight[bound], FAR)));
  return {
    noneNearer: noFault((sights, arrows) => {
      // Where the arrows hit nothing, pzprjs blames only a cell right beside the clue.
      const distance = nearest(sights, arrows, "least");
      const limit = distance.equals(FAR).choose(1, distance).plus(1);
      return sights.map(({ most }, way) => most.below(limit).without(arrows[way]));
    }),
    allAsFar: noFault((sights, arrows) => {
      const distance = nearest(sights, arrows, "most");
      return sights.map(({ least }, way) => least.above(distance).and(least.below(FAR)).and(arrows[way]));
    }),
    allHit: noFault((sights, arrows) => sights.map(({ least }, way) => least.equals(FAR).and(arrows[way]))),
  };
}
