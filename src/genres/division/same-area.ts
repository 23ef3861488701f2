// Which cells near each other count as lying in one area, while its size may still be wrong.
import * as p from "../../vocabulary.js";
import { sizes, type SizedAreas } from "./area-sizes.js";
import { equalAcross } from "./numbered-areas.js";

/** How far to the right and below, each -1, 0 or 1. */
export type Offset = readonly [dx: number, dy: number];

/** For an offset, the cells that share an area with the cell there. */
export type Sharing = (offset: Offset) => p.Fact<p.Mask>;

/** The cells that surely lie in one region with the cell at an offset. */
function inOneRegion(regions: p.Regions, [dx, dy]: Offset): p.Mask {
  const { grid, members } = regions;
  const cells = p.Column.indices(grid.area).on(grid);
  const ids = regions.idsAt(cells);
  const below = dy === 0 ? cells : dy > 0 ? cells.plus(grid.width) : cells.minus(grid.width);
  return grid.maskWhere(ids.equals(ids.at(below.plus(dx)))).and(members.sure.and(members.sure.beside(dx, dy)));
}

/** On an unfinished board, also the neighbours that may yet be joined. Across a corner, only what is sure. */
function orLater(sure: p.Mask, areas: p.Regions, [dx, dy]: Offset): p.Mask {
  if (areas.isExact || (dx !== 0 && dy !== 0)) return sure;
  const [up, down, left, right] = areas.possible.links.leading();
  return sure.upTo(sure.or(dy < 0 ? up : dy > 0 ? down : dx < 0 ? left : right));
}

/** Makes each fact once, so that rules share its work. */
function sharingBy(cellsAt: (scene: p.Scene, offset: Offset) => p.Mask): Sharing {
  const known = new Map<string, p.Fact<p.Mask>>();
  return (offset) => {
    const cells = known.get(offset.join()) ?? p.formula((scene) => cellsAt(scene, offset));
    known.set(offset.join(), cells);
    return cells;
  };
}

/** As the areas lie. */
export const trulyShared = (areas: p.Fact<p.Regions>): Sharing =>
  sharingBy((scene, offset) => orLater(inOneRegion(scene.get(areas), offset), scene.get(areas), offset));

/**
 * As pzprjs takes it: in a group of equal numbers, or in an area of the right size. It also takes
 * a question mark to lie with any cell that has no number, whatever parts them.
 */
export function seeminglyShared({ areas, unmixed, claim }: SizedAreas, unwalled: p.Fact<p.Links>): Sharing {
  const written = p.numberedIn(sizes);
  const groups = p.regionsOf(p.soFar(written), equalAcross(sizes, unwalled));
  const complete = p.soFar(p.cellsOf(p.where(unmixed, p.size, claim)));
  // No number is to come in a hole.
  const unwritten = p.formula((scene) => {
    const numbered = scene.get(written);
    return numbered.sure.or(numbered.and(scene.get(areas).members)).not();
  });
  return sharingBy((scene, offset) => {
    const inArea = inOneRegion(scene.get(areas), offset).and(scene.get(complete));
    const shared = orLater(inOneRegion(scene.get(groups), offset).or(inArea), scene.get(areas), offset);
    return shared.or(scene.get(p.questionMarks).and(scene.get(unwritten).beside(...offset)));
  });
}
