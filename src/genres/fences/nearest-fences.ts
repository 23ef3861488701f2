// Clues that speak of the nearest line in a direction: Myopia and Line of Sight.
import * as p from "../../vocabulary.js";

const isUpright = (direction: number): boolean => direction <= p.Direction.down;

/** The lines that lie across a direction, each at its upper or left corner. */
const linesAcross = (direction: number): p.Fact<p.Mask> =>
  p.formula((scene) => scene.get(p.fenceSteps)[isUpright(direction) ? "right" : "down"]);

/** The corners that stand for the side of each cell that is behind one who looks in a direction. */
const cornersBehind = (places: p.Places, scene: p.Scene, direction: number): p.Column =>
  p.cornersAt(places.cells(), scene, +(direction === p.Direction.left), +(direction === p.Direction.up));

/** How far from a cell the nearest line is in a direction: 1 for its own side, and -1 if there is none. */
export function distanceToLine(direction: number): p.Measure {
  return (places, scene) => {
    const starts = cornersBehind(places, scene, direction);
    const { least, most } = p.stepsToNext(linesAcross(direction), direction)(p.placesAt(starts), scene);
    return {
      least,
      most,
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
    ...p.ofNext(linesAcross(direction), direction, length)(p.placesAt(cornersBehind(places, scene, direction)), scene),
    paint: distanceToLine(direction)(places, scene).paint,
  });
}
