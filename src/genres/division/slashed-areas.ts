// The areas into which diagonals divide a board. They are made of edges, which a cell joins unless its diagonal parts them.
import * as p from "../../vocabulary.js";
import { FALLING, RISING, slashes } from "./slash-marks.js";

export const [falling, rising] = /* @__PURE__ */ [FALLING, RISING].map((way) => p.marked(slashes, way));

/** A row for each edge, where an area is its first. */
interface SlashedAreas extends p.Places {
  /** For each edge, its area so far, and the one if no more diagonals were drawn. */
  readonly sure: p.Column;
  readonly possible: p.Column;
  /** For each cell. */
  readonly rightEdges: p.Column;
}

export const slashedAreas = /* @__PURE__ */ p.formula((scene): SlashedAreas => {
  const { grid, corners } = scene;
  const cells = p.Column.indices(grid.area).on(grid);
  const [top, bottom] = [cells.plus(corners.area), cells.plus(corners.area).plus(grid.width)];
  const left = p.cornersAt(cells, scene);
  const right = left.plus(1);
  const edges = p.Column.indices(bottom.plus(1).total("max", 0));

  function partedBy(fall: p.Mask, rise: p.Mask): p.Column {
    const [isFalling, isRising] = [fall.at(cells), rise.at(cells)];
    return edges
      .joined(top, left.or(isFalling))
      .joined(top, right.or(isRising))
      .joined(bottom, left.or(isRising))
      .joined(bottom, right.or(isFalling));
  }

  const [fall, rise] = [scene.get(falling), scene.get(rising)];
  const possible = partedBy(fall, rise);
  const sure = fall.isExact ? possible : partedBy(fall.possible, rise.possible);
  // Every area holds the left or the right edge of some cell.
  const halves = [left, right].map((some) => sure.at(some));
  const owners = halves.reduce((some, ids) => some.put(ids, cells), edges.or(-1)).on(grid);
  return {
    ...{ sure, possible, rightEdges: right },
    ...{ cells: () => owners, length: edges.length, applies: owners.above(-1) },
    paint: (brush) => halves.forEach((ids) => brush.ownedBy(ids).points(cells)),
  };
});

/** For `slashedAreas`. As in pzprjs, a clue under a diagonal counts for its right half. */
export const clueCount: p.Measure = ({ length }, scene) => {
  const { sure, possible, rightEdges } = scene.get(slashedAreas);
  const edges = rightEdges.at(scene.get(p.clues).list());
  const amount = (areas: p.Column): p.Column => edges.and(0).plus(1).grouped("sum", areas.at(edges), length, 0);
  const least = amount(sure);
  return { least, most: sure === possible ? least : amount(possible).at(possible), isCount: true };
};

/** Which area a cell lies in, for telling cells apart. */
export const whichArea: p.Measure = (places, scene) => {
  const { sure, rightEdges } = scene.get(slashedAreas);
  return p.exact(sure.at(rightEdges.at(places.cells())));
};

/** The cells whose diagonal has an end that meets neither another nor the frame. */
export const looseSlashes = /* @__PURE__ */ p.formula((scene) => {
  const [fall, rise] = [scene.get(falling), scene.get(rising)];
  const looseAt = (dx: number, dy: number): p.Mask => {
    const [own, other] = dx === dy ? [fall, rise] : [rise, fall];
    const meeting = own.beside(dx, dy).or(other.beside(dx, 0)).or(other.beside(0, dy));
    return own.and(scene.grid.all.beside(dx, dy)).without(meeting);
  };
  return looseAt(-1, -1).or(looseAt(1, -1)).or(looseAt(-1, 1)).or(looseAt(1, 1));
});
