// Areas in which numbers stand for walls, as in Fillomino.
import type { Plane } from "../board/board.js";
import { borders, entries } from "../board/planes.js";
import { Links } from "../engine/links.js";
import { Regions } from "../engine/regions.js";
import type { Mask } from "../engine/mask.js";
import type { Values } from "../engine/values.js";
import { allCells } from "./cells.js";
import { fact, type Fact } from "./fact.js";
import { unwalled } from "./links.js";
import { joinWhole } from "./regions.js";

/** Each cell's clue in a plane, or else what the player wrote there. */
export function cluesOrEntries(plane: Plane): Fact<Values> {
  return fact((scene) => scene.plane(plane).over(scene.plane(entries)));
}

/** The pairs of cells with no wall between them, given or drawn. */
export const wallFree = /* @__PURE__ */ fact((scene) => scene.plane(borders).across(0b0101).and(unwalled(scene)));

/**
 * The areas of `cells` that walls enclose, counting those that need not be drawn: between different
 * values, and around a group of equal values that has reached its size. That is `size`, or else the value.
 * A "no wall" mark binds nothing here, as a value can still put a wall there.
 */
export function numberedAreas(
  valuesFact: Fact<Values>,
  { size, cells = allCells }: { size?: number; cells?: Fact<Mask> } = {},
): Fact<Regions> {
  return fact((scene) => {
    const values = valuesFact(scene);
    const written = values.between(0);
    const equal = values.equalNeighbours().and(wallFree(scene)).and(new Links(written, written));
    const members = cells(scene);
    const blank = members.without(written);
    if (blank.next(0) < 0) return new Regions(members, equal);

    const groups = new Regions(written, equal);
    const fullFirsts = scene.grid.emptyMask();
    for (let group = 1; group <= groups.count; group++) {
      const first = groups.first(group);
      if (groups.size(group) === (size ?? values.at(first))) fullFirsts.add(first);
    }
    const loose = Links.within(members.without(groups.meeting(fullFirsts))).touching(blank);
    const possible = equal.or(loose.and(wallFree(scene)));
    if (!scene.unfinished) return new Regions(members, possible);
    const links = equal.upTo(possible);
    return new Regions(
      members,
      size ? joinWhole(scene, members, links, (_, all, area) => all.size(area) < 2 * size) : links,
    );
  });
}
