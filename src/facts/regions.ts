import type { Plane } from "../board/board.js";
import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import { Regions } from "../engine/regions.js";
import { allCells, filled, not } from "./cells.js";
import { formula, type Fact } from "./fact.js";
import { forcedLinksOf } from "./forced.js";
import { endsOf, unwalled } from "./links.js";

/** The orthogonally connected groups of some cells; with `joins`, connected through those links only. */
export function regionsOf(cells: Fact<Mask>, joins?: Fact<Links>): Fact<Regions> {
  return formula((scene) => new Regions(scene.get(cells), joins && scene.get(joins)));
}

/** The groups of some cells that, by another rule, never touch across a given wall. */
export function regionsInRooms(cells: Fact<Mask>): Fact<Regions> {
  return formula((scene) => Regions.growingAlong(scene.get(cells), scene.get(unwalled)));
}

/** The groups of some cells that are connected through sides or corners. */
export function chainsOf(cells: Fact<Mask>): Fact<Regions> {
  return formula((scene) => new Regions(scene.get(cells), undefined, true));
}

function runsOf(cells: Fact<Mask>, isLevel: boolean, joins?: Fact<Links>): Fact<Regions> {
  return formula((scene) => {
    const members = scene.get(cells);
    const [all, none] = [members.grid.all, members.grid.emptyMask()];
    const links = joins && scene.get(joins);
    return new Regions(members, isLevel ? new Links(links?.right ?? all, none) : new Links(none, links?.down ?? all));
  });
}

/** The unbroken horizontal runs of some cells; with `joins`, along those links only. Of all cells, these are the rows. */
export function rowsOf(cells: Fact<Mask>, joins?: Fact<Links>): Fact<Regions> {
  return runsOf(cells, true, joins);
}

/** The same for vertical runs. */
export function columnsOf(cells: Fact<Mask>, joins?: Fact<Links>): Fact<Regions> {
  return runsOf(cells, false, joins);
}

/** The connected lines that some links form. */
export function pathsOf(links: Fact<Links>): Fact<Regions> {
  return regionsOf(endsOf(links), links);
}

/** The rooms that the given walls enclose. */
export const rooms = /* @__PURE__ */ regionsOf(allCells, unwalled);

/** The cells of the regions that have a cell in a set. */
export function meeting(regionsFact: Fact<Regions>, cellsFact: Fact<Mask>): Fact<Mask> {
  return formula((scene) => {
    const regions = scene.get(regionsFact);
    const cells = scene.get(cellsFact);
    const sure = regions.meeting(cells);
    return regions.isExact && cells.isExact ? sure : sure.upTo(regions.possible.meeting(cells.possible));
  });
}

/** The pairs of neighbours that regions join. */
export function linksOf(regionsFact: Fact<Regions>): Fact<Links> {
  return formula((scene) => {
    const regions = scene.get(regionsFact);
    return scene.isForcing ? forcedLinksOf(regions) : regions.links.upTo(regions.possible.links);
  });
}

/** Of some links between members, those that surely have one region at both ends. */
export function insideOne(regionsFact: Fact<Regions>, linksFact: Fact<Links>): Fact<Links> {
  return formula((scene) => {
    const regions = scene.get(regionsFact);
    const links = scene.get(linksFact).and(Links.within(regions.members));
    return links.isExact && regions.isExact ? regions.unparted(links) : regions.unparted(links).upTo(links);
  });
}

/** The rooms that the given walls, and the cells that are filled in a plane, enclose. */
export const roomsAround = (blocks: Plane): Fact<Regions> => regionsOf(not(filled(blocks)), unwalled);
