import type { Plane } from "../board/board.js";
import { entries } from "../board/planes.js";
import { Column } from "../engine/column.js";
import { Exits, type Links } from "../engine/links.js";
import { isZero } from "../engine/machine.js";
import type { Values } from "../engine/values.js";
import { formula, type Fact } from "./fact.js";
import { steps } from "./links.js";
import { pathsOf } from "./regions.js";

/** Each cell's clue in a plane, or else what the player wrote there. A question mark is a clue, and hides the entry. */
export function cluesOrEntries(plane: Plane): Fact<Values> {
  return formula((scene) => scene.plane(plane).over(scene.plane(entries)));
}

/**
 * Where the pieces in a plane stand after moving. One moves only along a line with two ends, of
 * which it alone holds one. Until every line is decided, any piece may end up anywhere.
 */
export function moved(pieces: Plane, linksFact: Fact<Links> = steps): Fact<Values> {
  const pathsFact = pathsOf(linksFact);
  return formula((scene) => {
    const given = scene.plane(pieces);
    const links = scene.get(linksFact);
    const paths = scene.get(pathsFact);
    const endCells = links.withExits(Exits.one);
    const ends = endCells.list();
    const path = paths.idsAt(ends);
    const isMove = paths
      .counts(endCells)
      .equals(2)
      .and(paths.counts(endCells.and(given.filled())).equals(1));
    const rows = Column.indices(ends.length);
    const otherEnd = ends.at(rows.grouped("sum", path, paths.length, 0).at(path).minus(rows));
    const after = given.column().put(isMove.at(path).choose(ends, -1), given.atCells(otherEnd));
    return given.replaced(after, links.isExact ? undefined : isZero(links.undecided.any()));
  });
}
