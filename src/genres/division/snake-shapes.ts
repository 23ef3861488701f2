// The shape of a snake, and the marks for its ends and its middle.
import * as p from "../../vocabulary.js";
import { sizes } from "./area-sizes.js";
import type { Sharing } from "./same-area.js";
import { markingSquare } from "./small-squares.js";

const [END, MIDDLE] = [1, 2];

const marks = /* @__PURE__ */ p.plane({
  name: "marks",
  max: MIDDLE,
  look: {
    glyphs: { [END]: [{ shape: "circle", tone: "paper", size: 0.8 }], [MIDDLE]: [{ shape: "fill", tone: "grey" }] },
  },
});

export const snakeMarked = /* @__PURE__ */ p.filled(marks);

/** The numbers that a snake can have. pzprjs counts one on a hole towards its group, but `conflicts` must not rely on that. */
export const lengths = /* @__PURE__ */ p.formula((scene) => {
  const cells = scene.get(sizes).between(2);
  return scene.unfinished ? cells.without(scene.plane(p.holes).filled()) : cells;
});

/** The marks, the holes and the numbers. */
export function snakeClues(): p.Layer[] {
  return [
    { url: p.inTurn(p.numbersAmongHoles({ hidesNumbers: true }).url, p.urlPacked(marks, { base: 3 })) },
    { file: p.numbers.file },
    { file: p.choice(p.table(marks, "0 1 6"), p.table(p.holes, "7", 1), ".") },
  ];
}

/** By their codes, the rules that make each of some areas a snake. */
export function snakeRules(areas: p.Subject, sharing: Sharing): Record<string, p.Rule> {
  const [up, down, left, right] = [sharing([0, -1]), sharing([0, 1]), sharing([-1, 0]), sharing([1, 0])];
  const [downLeft, downRight] = [sharing([-1, 1]), sharing([1, 1])];
  const joints = p.howMany(up, down, left, right);
  /** The cells that have other than two joints, or may yet. */
  const offPath = p.formula((scene) => {
    const { least, most } = joints(p.placesAt(p.Column.indices(scene.grid.area).on(scene.grid)), scene);
    const sure = scene.grid.maskWhere(least.above(2).or(most.below(2)));
    return least === most ? sure : sure.upTo(scene.grid.maskWhere(least.differs(2).or(most.differs(2))));
  });
  const touchingBelow = (way: number, cells: p.Fact<p.Mask>): p.Rule =>
    p.every(
      cells,
      (places, scene) => ({
        ...p.uncounted(p.howMany(cells))(places, scene),
        paint: (brush) => brush.points(places.cells().step(way).step(p.Direction.down)),
      }),
      0,
    );
  return {
    nmSame2x2: p.every(downRight, markingSquare(p.howMany(right, down)), p.atMost(1)),
    nmBranch: p.every(p.not(p.holeCells), joints, p.atMost(2)),
    nmLoop: p.every(areas, p.uncounted(p.count(offPath)), p.atLeast(1)),
    nmDiag: p.allOf(
      touchingBelow(p.Direction.right, p.except(downRight, p.either(right, down))),
      touchingBelow(p.Direction.left, p.except(downLeft, p.either(p.beside(right, -1, 0), p.beside(up, 0, 1)))),
    ),
    nmEndpoint: p.every(p.cellsWith(marks, END), joints, p.atMost(1)),
    nmMidpoint: p.every(p.cellsWith(marks, MIDDLE), joints, p.otherThan(1)),
  };
}
