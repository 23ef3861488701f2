import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";
import { alongFrame, embedded, innerCorners } from "../facts/grids.js";
import { drawnWalls } from "../facts/links.js";
import { placesIn, regionsIn, type Subject } from "../measures/places.js";
import { deadEnds, forceNoDeadEnd, reportLinesAt } from "./lines.js";
import { declared, type Rule } from "./rule.js";

/** For each of a cell's four corners, those of some cells. */
function cornersAround(scene: Scene, cells: Fact<Mask>): Mask[] {
  const after = embedded(scene, scene.get(cells));
  return [after, after.beside(-1, 0), after.beside(0, -1), after.beside(-1, -1)];
}

/** No wall that the player drew ends in the open. It may end at the frame, or at the rim of `cells`. */
export function noDanglingWall(cells?: Fact<Mask>): Rule {
  return declared(
    (scene, report) => {
      const walls = scene.get(drawnWalls);
      if (!cells) return reportLinesAt(scene, report, walls, deadEnds(walls).and(scene.get(innerCorners)));

      const around = cornersAround(scene, cells);
      const atRim = around.reduce((some, next) => some.or(next)).without(around.reduce((all, next) => all.and(next)));
      // No wall is to come along the frame.
      const ends = deadEnds(walls.isExact ? walls : walls.without(scene.get(alongFrame)).or(walls.sure));
      reportLinesAt(scene, report, walls, ends.without(atRim));
    },
    (scene) => {
      const inner = cells
        ? cornersAround(scene, cells).reduce((all, next) => all.and(next)).sure
        : scene.get(innerCorners);
      forceNoDeadEnd(scene.get(drawnWalls), inner);
    },
  );
}

/** No region lies on both sides of a wall: a pair of its cells that is not among `joins`. */
export function noWallInside(subject: Subject, joins: Fact<Links>): Rule {
  return declared((scene, report) => {
    const places = placesIn(scene, subject);
    const regions = regionsIn(places);
    const members = places.applies ? regions.cellsOf(places.applies) : regions.members.sure;
    report.eachLink(regions.unparted(Links.within(members).without(scene.get(joins))), (brush, cells, direction) => {
      brush.link(cells, direction);
      brush.regions(regions, regions.idsAt(cells));
    });
  });
}
