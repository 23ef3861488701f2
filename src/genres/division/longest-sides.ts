// The longest sides of areas. A side is a straight run of walls that all have the area beside them.
import * as p from "../../vocabulary.js";

/** A row for each face of the walls that run one way: first those that face up or left, and then the others. */
interface Faces {
  /** Where its wall starts. */
  readonly corners: p.Column;
  readonly owners: p.Column;
  /** The length of the side that it is part of. */
  readonly lengths: p.Column;
}

function facesOf(scene: p.Scene, areas: p.Regions, starts: p.Mask, isLevel: boolean): Faces {
  const list = starts.list();
  const [, aboveRight, belowLeft, belowRight] = p.cellsAround(scene, list);
  const [before, after] = [isLevel ? aboveRight : belowLeft, belowRight].map((cells) => areas.idsAt(cells));
  const [owners, corners] = p.stacked([before, list], [after.or(after.equals(before)), list]);
  const faces = p.Column.indices(owners.length);

  // As in pzprjs, a side goes on along either face of the next wall.
  const wallAt = p.Column.indices(scene.corners.area).or(-1).put(list, p.Column.indices(list.length));
  const next = wallAt.at(corners.plus(isLevel ? 1 : scene.corners.width));
  const onward = before
    .at(next)
    .equals(owners)
    .choose(next, after.at(next).equals(owners).choose(next.plus(list.length), -1));
  const sides = faces.joined(faces, onward.or(owners.below(0)));
  return { corners, owners, lengths: faces.and(0).plus(1).grouped("sum", sides, faces.length, 0).at(sides) };
}

interface LongestSides {
  /** The walls in a longest side of an area that is closed all round, and has no loose wall. */
  readonly longest: p.Fact<p.Links>;
  /** The walls beside any other area. */
  readonly unsettled: p.Fact<p.Links>;
}

export function longestSides(areasFact: p.Fact<p.Regions>, wallsFact: p.Fact<p.Links>): LongestSides {
  const sides = p.formula((scene) => {
    const [areas, walls] = [scene.get(areasFact), scene.get(wallsFact).sure];
    const gaps = scene.get(p.alongFrame).without(walls);
    const areasAt = (corners: p.Mask, ...quarters: number[]): p.Column[] => {
      const cells = p.cellsAround(scene, corners.list());
      return quarters.map((quarter) => areas.idsAt(cells[quarter]));
    };
    const isClosed = [
      ...areasAt(gaps.right, 1, 3),
      ...areasAt(gaps.down, 2, 3),
      ...areasAt(walls.withExits(p.Exits.one).and(scene.get(p.innerCorners)), 3),
    ].reduce(
      (closed, ids) => closed.put(ids, ids.and(0)),
      scene.get(p.finished(areasFact)).applies ?? p.Column.indices(areas.length).or(-1),
    );

    const ways = [facesOf(scene, areas, walls.right, true), facesOf(scene, areas, walls.down, false)];
    const greatest = ways
      .map(({ owners, lengths }) => lengths.grouped("max", owners, areas.length, 0))
      .reduce((some, next) => some.max(next));
    const wallsWhere = (test: (faces: Faces) => p.Column): p.Links => {
      const [right, down] = ways.map((faces) => scene.corners.maskOf(faces.corners, test(faces)));
      return new p.Links(right, down);
    };
    return {
      longest: wallsWhere(({ owners, lengths }) => greatest.and(isClosed).at(owners, 0).equals(lengths)),
      unsettled: wallsWhere(({ owners }) => isClosed.at(owners).equals(0)),
    };
  });
  return {
    longest: p.formula((scene) => scene.get(sides).longest),
    unsettled: p.formula((scene) => scene.get(sides).unsettled),
  };
}
