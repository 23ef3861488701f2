// What a clue outside the grid sees of the straight lines that run along its row or column.
import * as p from "../../vocabulary.js";

/** The places beside the rows follow those above and below the columns. */
const facesRow: p.Measure = (places, { grid }) =>
  p.exact(places.cells().minus(grid.width).minus(grid.width).above(-1).and(1));

function cellsOfNearest(isLevel: boolean, clues: p.Plane): p.Measure {
  const links = p.formula((scene) => {
    const [{ right, down }, none] = [scene.get(p.steps), scene.grid.emptyMask()];
    return isLevel ? new p.Links(right, none) : new p.Links(none, down);
  });
  const onLines = p.endsOf(links);
  const mayBeOnLines = p.formula((scene) => scene.get(onLines).possible);
  const lines = p.regionsOf(onLines, links);
  return (places, scene) => {
    const { least, most, applies } = p.ofFirst(onLines, p.ofRegion(lines, p.size))(places, scene);
    const nearest = p.ofFirst(mayBeOnLines, p.whichOf(lines))(places, scene);
    const hasNone = p.ofFirst(mayBeOnLines, p.row)(places, scene).applies!.equals(0);
    // Where there is no line, pzprjs accepts a 1 as well as a 0.
    const without = p.value(clues)(places, scene).least.equals(1).and(1);
    return {
      least: hasNone.choose(without, least),
      most: hasNone.choose(without, most),
      applies: applies!.or(hasNone),
      isCount: true,
      paint: (brush) => brush.regions(scene.get(lines), hasNone.choose(-1, nearest.least)),
    };
  };
}

/** Each clue counts the cells of the nearest such line. */
export function countsNearestLine(clues: p.Plane): p.Rule {
  const along = (isLevel: boolean): p.Rule =>
    p.every(p.where(p.filled(clues), facesRow, +isLevel), cellsOfNearest(isLevel, clues), p.value(clues));
  return p.allOf(along(false), along(true));
}
