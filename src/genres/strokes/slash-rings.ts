// A diagonal lies on a ring exactly if no way leads round it from one of its cell's other two corners to the other.
// Such a way goes diagonally through cells, crossing no line, or round the outside of the board.
import * as p from "../../vocabulary.js";
import { frameCorners } from "./frame-corners.js";

/** The cells whose diagonal is part of a ring, in a plane where 1 falls to the right and 2 rises. */
export function onRings(plane: p.Plane): p.Fact<p.Mask> {
  return p.formula((scene) => {
    const [cells, corners] = [scene.grid.all.list(), scene.corners.all.list()];
    const kinds = scene.plane(plane).atCells(cells);
    const [isBlank, rises] = [kinds.equals(0), kinds.equals(2).and(1)];
    const [topRight, bottomLeft] = [p.cornersAt(cells, scene, 1, 0), p.cornersAt(cells, scene, 0, 1)];
    const [from, to] = [topRight.minus(1).plus(rises), bottomLeft.plus(1).minus(rises)];
    const [one, other] = [topRight.minus(rises), bottomLeft.plus(rises)];
    const parted = (ways: p.Column): p.Mask => scene.grid.maskWhere(ways.at(one).differs(ways.at(other)));

    const outside = scene.get(frameCorners).at(corners).choose(0, corners);
    const sure = parted(outside.joined(from, to).joined(isBlank.choose(one, -1), other));
    return scene.unfinished ? sure.upTo(parted(outside.joined(isBlank.choose(-1, from), to))) : sure;
  });
}
