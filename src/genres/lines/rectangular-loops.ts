// Loops that are rectangles, and may cross each other.
import * as p from "../../vocabulary.js";

/** Three lines never meet at a cell, though four may. */
export const noTee = /* @__PURE__ */ p.noExitsUnlessCrossing(p.steps, p.Exits.three, p.allCells);

/** Every line, followed straight through its crossings, is a rectangle. It marks forks, loose ends and corners that do not match. */
export function onlyRectangles(): p.Rule {
  const { up, down, left, right } = p.Direction;
  /** The cells where a straight run of line goes on one way, and not the other. */
  const endsOfRuns = (onward: number, back: number): p.Fact<p.Mask> =>
    p.formula((scene) => {
      const leading = scene.get(p.steps).leading();
      return leading[onward - 1].without(leading[back - 1]);
    });
  const topLefts = p.both(endsOfRuns(right, left), endsOfRuns(down, up));
  const facesEqualSide = (along: number, across: number): p.Rule => {
    const side = p.reach(p.steps, along);
    return p.every(topLefts, p.ofNext(endsOfRuns(p.opposite(across), across), across, side), side);
  };
  // Every closed line has a top left corner, and its two sides fix the rest.
  return p.allOf(noTee, p.noDeadEnd(p.steps), facesEqualSide(down, right), facesEqualSide(right, down));
}
