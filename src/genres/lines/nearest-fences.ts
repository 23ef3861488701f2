// Clues that speak of the nearest line in a direction: Myopia and Line of Sight.
import * as p from "../../vocabulary.js";
import { cornersOfCells, placesAt } from "./fenced-loops.js";

/** The distance to no line at all. Four times it is still a whole number of a column. */
export const FAR = 0xfffffff;

type Interval = ReturnType<p.Measure>;
type Sight = Pick<Interval, "least" | "most" | "paint">;

const isUpright = (direction: number): boolean => direction <= p.Direction.down;

/** The lines that lie across a direction, each at its upper or left corner. */
const linesAcross = (direction: number): p.Fact<p.Mask> =>
  p.formula((scene) => scene.get(p.fenceSteps)[isUpright(direction) ? "right" : "down"]);

/** The corners that stand for the side of each cell that is behind one who looks in a direction. */
const cornersBehind = (places: p.Places, scene: p.Scene, direction: number): p.Column =>
  cornersOfCells(places, scene, +(direction === p.Direction.left), +(direction === p.Direction.up));

/** How far from a cell the nearest line is in a direction: 1 for its own side, and `FAR` if there is none. */
export function distanceToLine(direction: number): p.Measure {
  return (places, scene) => {
    const starts = cornersBehind(places, scene, direction);
    const { least, most } = p.stepsToNext(linesAcross(direction), direction)(placesAt(starts), scene);
    return {
      least: least.and(FAR),
      most: most.and(FAR),
      paint(brush) {
        const steps = most.max(0).times(direction & 1 ? -1 : 1);
        const seen = starts.plus(isUpright(direction) ? steps.times(scene.corners.width) : steps).on(scene.corners);
        const along = isUpright(direction) ? p.Direction.right : p.Direction.down;
        brush.exits(seen, most.above(0).and(1 << (along - 1)));
      },
    };
  };
}

/** The length of the nearest straight line in a direction. A cell that sees none lacks it. */
export function lengthOfLineSeen(direction: number): p.Measure {
  const [back, forth] = p.DIRECTIONS.filter((way) => isUpright(way) !== isUpright(direction));
  const length = p.sum(p.reach(p.fenceSteps, back), p.reach(p.fenceSteps, forth));
  return (places, scene) => ({
    ...p.ofNext(linesAcross(direction), direction, length)(placesAt(cornersBehind(places, scene, direction)), scene),
    paint: distanceToLine(direction)(places, scene).paint,
  });
}

const sightsFrom = (places: p.Places, scene: p.Scene): Sight[] =>
  p.DIRECTIONS.map((direction) => distanceToLine(direction)(places, scene));

const leastOf = (columns: p.Column[]): p.Column => columns.reduce((some, next) => some.min(next));
const countOf = (truths: p.Column[]): p.Column => truths.reduce((some, next) => some.plus(next)).times(-1);

/** Marks the line that is seen each way, in the rows where that way's truth holds. */
const painting =
  (sights: Sight[], truths: p.Column[]): Interval["paint"] =>
  (brush) =>
    sights.forEach(({ paint }, way) =>
      paint?.(brush.ownedBy(truths[way].choose(p.Column.indices(truths[way].length), -1))),
    );

/** How many of the four directions can have a line. */
export const waysToLine: p.Measure = (places, scene) => {
  const sights = sightsFrom(places, scene);
  const seen = (bound: "least" | "most"): p.Column => countOf(sights.map((sight) => sight[bound].below(FAR)));
  return { least: seen("most"), most: seen("least") };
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
      // Where the arrows hit nothing, pzprjs blames only a line right beside the clue.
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
