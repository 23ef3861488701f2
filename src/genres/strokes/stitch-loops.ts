// The lines that the diagonals of Crossstitch form from corner to corner.
import * as p from "../../vocabulary.js";
import { stitches } from "./stitch-marks.js";
import { strokesIn } from "./stroke-planes.js";

export const [falling, rising] = /* @__PURE__ */ strokesIn(stitches, p.clues);

type Bound = "sure" | "possible";

/** The two ends of the falling diagonals, and those of the rising ones. */
function endsOf(scene: p.Scene, bound: Bound): [p.Column, p.Column][] {
  return [falling, rising].map((diagonals, dx) => {
    const cells = scene.get(diagonals)[bound].list();
    return [p.cornersAt(cells, scene, dx, 0), p.cornersAt(cells, scene, 1 - dx, 1)];
  });
}

/** For each corner, how many diagonals end there. */
const degreesOf = (bound: Bound): p.Fact<p.Column> =>
  p.formula((scene) =>
    p.Column.sum(
      endsOf(scene, bound)
        .flat()
        .map((ends) => ends.and(0).plus(1).grouped("sum", ends, scene.corners.area, 0)),
    ),
  );

const [fewest, most] = /* @__PURE__ */ (() => [degreesOf("sure"), degreesOf("possible")])();

/** The corners where so many diagonals meet so far. */
export const meetingsOf = (count: number): p.Fact<p.Mask> =>
  p.formula((scene) => scene.corners.maskWhere(scene.get(fewest).equals(count)));

/** The corners where one diagonal ends, and no other can. */
export const deadEnds = /* @__PURE__ */ p.formula((scene) => {
  const ends = scene.get(meetingsOf(1));
  return scene.unfinished ? ends.and(scene.corners.maskWhere(scene.get(most).equals(1))) : ends;
});

/** How many of a cell's four corners lie on a line. */
export const cornersVisited: p.Measure = (places, scene) => {
  const corners = [0, 1, 2, 3].map((i) => p.cornersAt(places.cells(), scene, i & 1, i >> 1));
  const amount = (degrees: p.Fact<p.Column>): p.Column =>
    p.Column.sum(corners.map((some) => scene.get(degrees).at(some).min(1)));
  const least = amount(fewest);
  return { least, most: scene.unfinished ? amount(most) : least, isCount: true };
};

/** There are exactly two lines. They may not branch, so on an unfinished board two closed ones leave no room for more. */
export function twoLines(): p.Rule {
  const allowed = p.formula((scene) => {
    const [{ corners }, degrees] = [scene, scene.get(fewest)];
    const points = p.Column.indices(corners.area);
    const roots = endsOf(scene, "sure").reduce((some, [from, to]) => some.joined(from, to), points);
    const lines = roots.equals(points).and(degrees.above(0));
    const tally = (truths: p.Column): p.Column => points.and(0).plus(truths.and(1).total("sum", 0));
    const areTwo = corners.maskWhere(tally(lines).equals(2));
    if (!scene.unfinished) return areTwo;
    const closed = lines.without(degrees.equals(1).grouped("min", roots, corners.area, 0));
    const mayBeTwo = corners.maskWhere(tally(closed).below(2).or(tally(lines).below(3)));
    return mayBeTwo.orUnless(scene.get(falling).undecided.any(), areTwo);
  });
  return p.someOf(allowed);
}
