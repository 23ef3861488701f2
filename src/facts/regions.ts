import { borders } from "../board/planes.js";
import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { allCells } from "./cells.js";
import { fact, type Fact } from "./fact.js";
import { unwalled } from "./links.js";

/** The orthogonally connected groups of some cells; with `joins`, connected through those links only. */
export function regionsOf(cells: Fact<Mask>, joins?: Fact<Links>): Fact<Regions> {
  return fact((scene) => new Regions(cells(scene), joins?.(scene)));
}

/** The groups of some cells that are connected through sides or corners. */
export function chainsOf(cells: Fact<Mask>): Fact<Regions> {
  return fact((scene) => new Regions(cells(scene), undefined, true));
}

/** The unbroken horizontal runs of some cells. Of all cells, these are the rows. */
export function rowsOf(cells: Fact<Mask>): Fact<Regions> {
  return regionsOf(cells, ({ grid }) => new Links(grid.all, grid.emptyMask()));
}

/** The unbroken vertical runs of some cells. */
export function columnsOf(cells: Fact<Mask>): Fact<Regions> {
  return regionsOf(cells, ({ grid }) => new Links(grid.emptyMask(), grid.all));
}

/** The connected lines that some links form. */
export function pathsOf(links: Fact<Links>): Fact<Regions> {
  return regionsOf((scene) => links(scene).ends(), links);
}

/** The rooms that the given walls enclose. */
export const rooms = /* @__PURE__ */ regionsOf(allCells, unwalled);

/** Whether no correct answer divides an enclosed area any further. */
export type IsWhole = (scene: Scene, enclosed: Regions, area: number) => boolean;

/** The links, made sure inside each area that they enclose and that `isWhole`. */
export function joinWhole(scene: Scene, cells: Mask, links: Links, isWhole: IsWhole): Links {
  const { possible } = links;
  const enclosed = new Regions(cells, possible);
  const whole = scene.grid.emptyMask();
  for (let area = 1; area <= enclosed.count; area++)
    if (isWhole(scene, enclosed, area)) whole.add(enclosed.first(area));
  const inside = enclosed.meeting(whole);
  return links.or(possible.and(new Links(inside, inside)));
}

/**
 * The pairs of cells that the player has not parted by a wall. Under `conflicts` a pair is surely
 * joined where it is marked so, and inside an enclosed area of `cells` that `isWhole`.
 */
export function undivided(isWhole?: IsWhole, cells = allCells): Fact<Links> {
  return fact((scene) => {
    const marks = scene.plane(borders);
    const possible = marks.across(0b0101);
    if (!scene.unfinished) return possible;
    const links = marks.across(0b0100).upTo(possible);
    return isWhole ? joinWhole(scene, cells(scene), links, isWhole) : links;
  });
}

/** The areas into which the player has divided the board, or only `cells`. See `undivided`. */
export function drawnAreas(isWhole?: IsWhole, cells = allCells): Fact<Regions> {
  return regionsOf(cells, undivided(isWhole, cells));
}

/** For genres with one clue in each area. */
export function hasOneOf(cells: Fact<Mask>): IsWhole {
  return (scene, enclosed, area) => enclosed.tally(cells(scene)).at(area) === 1;
}
