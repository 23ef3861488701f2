// A diagonal lies on a ring exactly if no way leads round from one of its sides to the other.
import * as p from "../../vocabulary.js";
import { partnersOf, sidesOf } from "./cell-sides.js";

/** The cells whose diagonal is part of a ring, in a plane where 1 falls to the right and 2 rises. */
export function onRings(plane: p.Plane): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const values = scene.plane(plane);
    // All of the frame is one node, as a way may lead round outside the board.
    const sides = sidesOf(scene, 1, () => 0);
    const [top, bottom, left, right] = sides.ofCells;
    const [withTop, withBottom] = partnersOf(sides, values.between(1, 1), values.between(2, 2));
    const parted = (areas: p.Column): p.Mask => scene.grid.maskWhere(areas.at(top).differs(areas.at(bottom)));

    const narrowest = sides.apart.joined(top, withTop).joined(bottom, withBottom);
    const blanks = values.filled().not().list();
    const widest = [bottom, left, right].reduce(
      (some, side) => some.joined(top.at(blanks), side.at(blanks)),
      narrowest,
    );
    return scene.unfinished ? parted(widest).upTo(parted(narrowest)) : parted(widest);
  });
}
