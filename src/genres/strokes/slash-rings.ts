// A diagonal lies on a ring exactly if no way leads round it from one of its cell's other two corners to the other.
// Such a way goes diagonally through cells, crossing no line, or round the outside of the board.
import * as p from "../../vocabulary.js";

/** For a column of cells, the top and the bottom end of the diagonal that rises where `rises` is 1, and else falls. */
function endsOf(scene: p.Scene, cells: p.Column, rises: p.Column | number): [p.Column, p.Column] {
  return [p.cornersAt(cells, scene).plus(rises), p.cornersAt(cells, scene, 1, 1).minus(rises)];
}

/** Of some cells, those whose diagonal is part of a ring, in a plane where 1 falls to the right and 2 rises. */
export function onRings(plane: p.Plane, among: p.Fact<p.Mask>): p.Fact<p.Mask> {
  const diagonals = p.diagonals(plane);
  return p.formula((scene) => {
    const [values, { from, to }, frame] = [
      scene.plane(plane),
      scene.get(diagonals),
      scene.get(p.innerCorners).not().list(),
    ];
    const [cells, blanks] = [scene.get(among).list(), values.filled().not().list()];
    const [one, other] = endsOf(scene, cells, values.atCells(cells).and(1));
    const parted = (ways: p.Column): p.Mask => scene.grid.maskOf(cells, ways.at(one).differs(ways.at(other)));

    const fewestWays = p.Column.indices(scene.corners.area).put(frame, frame.and(0)).joined(from, to);
    const sure = parted(fewestWays.joined(...endsOf(scene, blanks, 0)).joined(...endsOf(scene, blanks, 1)));
    return scene.unfinished ? sure.upTo(parted(fewestWays).or(scene.grid.maskOf(blanks).and(scene.get(among)))) : sure;
  });
}
