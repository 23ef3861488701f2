// Lines through cells and along edges. Each rule takes the lines' links, so it serves both.
import { borders } from "../board/planes.js";
import { Exits, type Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Report } from "../engine/report.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";
import { drawnAlong } from "../facts/links.js";
import { pathsOf } from "../facts/regions.js";
import { cutOff } from "./regions.js";
import { certain, type Rule } from "./rule.js";

/** Marks the lines that meet at some points and, if those are cells, the cells. */
function reportLinesAt(scene: Scene, report: Report, links: Links, points: Mask): boolean {
  if (points.next(0) < 0) return false;
  return (points.grid === scene.grid && report.cells(points)) || report.links(links.touching(points));
}

/** At no point, or none of `among`, do the lines form one of the `Exits`. Only for patterns that more lines cannot mend. */
export function noExits(linksFact: Fact<Links>, exits: number, among?: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const links = linksFact(scene);
    const points = links.withExits(exits);
    reportLinesAt(scene, report, links, among ? points.and(among(scene)) : points);
  });
}

/** Three lines never meet at a point, or at one of `among`. */
export function noBranch(links: Fact<Links>, among?: Fact<Mask>): Rule {
  return noExits(links, Exits.three, among);
}

/** Four lines never meet at a point, or at one of `among`. */
export function noCrossing(links: Fact<Links>, among?: Fact<Mask>): Rule {
  return noExits(links, Exits.four, among);
}

function deadEnds(links: Links): Mask {
  const ends = links.withExits(Exits.one);
  const { possible } = links;
  return possible === links ? ends : ends.and(possible.withExits(Exits.one));
}

/** No line ends at a point, or at one of `among`. */
export function noDeadEnd(linksFact: Fact<Links>, among?: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const links = linksFact(scene);
    reportLinesAt(scene, report, links, among ? deadEnds(links).and(among(scene)) : deadEnds(links));
  });
}

const drawnWalls = /* @__PURE__ */ drawnAlong(borders);

/** No wall that the player drew ends in the open. It may end at the frame, or at the rim of `cells`. */
export function noDanglingWall(cellsFact?: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const { cols, rows, corners } = scene;
    const links = drawnWalls(scene);
    const ends = deadEnds(links);
    const cells = cellsFact?.(scene);
    const inside = (row: number, col: number): number =>
      +(row >= 0 && row < rows && col >= 0 && col < cols && (!cells || cells.has(row * cols + col)));
    const dangling = corners.emptyMask();
    for (let corner = ends.next(0); corner >= 0; corner = ends.next(corner + 1)) {
      const row = (corner / corners.cols) | 0;
      const col = corner - row * corners.cols;
      if (!cells && (row === 0 || row === rows || col === 0 || col === cols)) continue;
      const around = inside(row - 1, col - 1) + inside(row - 1, col) + inside(row, col - 1) + inside(row, col);
      if (around % 4 === 0) dangling.add(corner);
    }
    reportLinesAt(scene, report, links, dangling);
  });
}

/** There is a line. */
export function someLine(linksFact: Fact<Links>): Rule {
  return certain((scene, report) => {
    const { right, down } = linksFact(scene).possible;
    if (right.next(0) < 0 && down.next(0) < 0) report.board();
  });
}

/** All lines are connected. Marks those cut off from the longest. */
export function linesConnected(linksFact: Fact<Links>): Rule {
  const pathsFact = pathsOf(linksFact);
  return certain((scene, report) => {
    const paths = pathsFact(scene);
    if (paths.count > 1) reportLinesAt(scene, report, linksFact(scene), cutOff(paths));
  });
}

/** The same for lines that may not branch, where under `conflicts` a closed loop can no longer be joined. */
export function oneLoop(linksFact: Fact<Links>): Rule {
  const pathsFact = pathsOf(linksFact);
  return certain((scene, report) => {
    const paths = pathsFact(scene);
    if (paths.count < 2) return;
    const links = linksFact(scene);
    let apart = cutOff(paths);
    if (scene.unfinished) {
      const loops = paths.members.sure.without(paths.meeting(links.withExits(Exits.one)));
      if (apart.next(0) < 0) apart = loops;
    }
    reportLinesAt(scene, report, links, apart);
  });
}
