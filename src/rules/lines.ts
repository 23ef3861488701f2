// Lines through cells and along edges. Each rule takes the lines' links, so it serves both.
import type { Column } from "../engine/column.js";
import { Exits, Links } from "../engine/links.js";
import { op, when } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import type { Report } from "../engine/report.js";
import type { Scene } from "../engine/scene.js";
import { soFar } from "../facts/cells.js";
import { formula, type Fact } from "../facts/fact.js";
import { pathsOf } from "../facts/regions.js";
import { atMost, sum, uncounted } from "../measures/measure.js";
import { linksInside, size } from "../measures/regions.js";
import { forceNoLinks, someOf } from "./cells.js";
import { every } from "./every.js";
import { areSeveral, cutOff } from "./regions.js";
import { declared, type Rule } from "./rule.js";

/** An offence at each point. It marks the lines that meet there and, if they are cells, the points. */
export function reportLinesAt(scene: Scene, report: Report, links: Links, points: Mask): void {
  report.eachPoint(points, (brush, list) => brush.linesAt(list, links, points.grid !== scene.corners));
}

export function deadEnds(links: Links): Mask {
  const ends = links.withExits(Exits.one);
  return links.isExact ? ends : ends.and(links.possible.withExits(Exits.one));
}

/** A line with one way on takes it, and none enters a point that it could not leave. */
export function forceNoDeadEnd(links: Links, among: Mask): void {
  const { possible } = links;
  links.forceAt(among.and(links.withExits(Exits.one)).and(possible.withExits(Exits.two)), true);
  links.forceAt(among.and(links.withExits(Exits.none)).and(possible.withExits(Exits.one)), false);
}

/** Rules out each link that would complete one of some patterns. */
function forceNoExits(links: Links, exits: number, among: Mask): void {
  const sides = [1, 2, 4, 8].map((exit) => {
    let lacking = 0;
    for (let pattern = 0; pattern < 16; pattern++)
      if (!(pattern & exit)) lacking |= ((exits >> (pattern | exit)) & 1) << pattern;
    return among.and(links.withExits(lacking));
  });
  links.force(Links.leaving(sides), false);
}

/** @internal */
export function noPoints(
  linksFact: Fact<Links>,
  among: Fact<Mask> | undefined,
  pointsOf: (links: Links) => Mask,
  force?: (links: Links, among: Mask) => void,
): Rule {
  return declared(
    (scene, report) => {
      const links = scene.get(linksFact);
      reportLinesAt(scene, report, links, among ? pointsOf(links).and(scene.get(among)) : pointsOf(links));
    },
    (scene) => {
      const links = scene.get(linksFact);
      force?.(links, among ? scene.get(among).sure : links.grid.all);
    },
  );
}

/** At no point, or none of `among`, do the lines form one of the `Exits`. Only for patterns that more lines cannot mend. */
export function noExits(links: Fact<Links>, exits: number, among?: Fact<Mask>): Rule {
  return noPoints(
    links,
    among,
    (found) => found.withExits(exits),
    (found, points) => forceNoExits(found, exits, points),
  );
}

/** Three lines never meet at a point, or at one of `among`. */
export function noBranch(links: Fact<Links>, among?: Fact<Mask>): Rule {
  return noExits(links, Exits.three, among);
}

/** Four lines never meet at a point, or at one of `among`. */
export function noCrossing(links: Fact<Links>, among?: Fact<Mask>): Rule {
  return noExits(links, Exits.four, among);
}

/** Both of those, by their usual codes. */
export const noForks = (links: Fact<Links>, among?: Fact<Mask>): Record<"lnBranch" | "lnCross", Rule> => ({
  lnBranch: noBranch(links, among),
  lnCross: noCrossing(links, among),
});

/** No line ends at a point, or at one of `among`. */
export function noDeadEnd(links: Fact<Links>, among?: Fact<Mask>): Rule {
  return noPoints(links, among, deadEnds, forceNoDeadEnd);
}

/** There is a line. */
export function someLine(links: Fact<Links>): Rule {
  return someOf(formula((scene) => scene.get(links).right.or(scene.get(links).down)));
}

/** There is no such link. It marks their edges. */
export function noLinks(links: Fact<Links>): Rule {
  return declared(
    (scene, report) => report.links(scene.get(links)),
    (scene) => forceNoLinks(scene.get(links)),
  );
}

function onePath(linksFact: Fact<Links>, strays: (paths: Regions, links: Links) => Column): Rule {
  const pathsFact = pathsOf(linksFact);
  return declared((scene, report) => {
    const [paths, links] = [scene.get(pathsFact), scene.get(linksFact)];
    when(areSeveral(paths), () => {
      const offenders = strays(paths, links);
      report.each(offenders, (brush) => {
        const points = paths.cellsOf(offenders).list();
        brush.ownedBy(paths.idsAt(points)).linesAt(points, links, paths.grid !== scene.corners);
      });
    });
  });
}

/** All lines are connected. It marks those cut off from the longest. */
export function linesConnected(links: Fact<Links>): Rule {
  return onePath(links, cutOff);
}

/** The same for lines that may not branch, where on an unfinished board a closed loop can no longer be joined. */
export function oneLoop(linksFact: Fact<Links>): Rule {
  return onePath(linksFact, (paths, links) => {
    const apart = cutOff(paths);
    if (paths.isExact) return apart;
    const loops = paths.counts(links.withExits(Exits.one)).equals(0);
    return apart.alike(op(Op.PICK, apart.any(), apart.pointer, loops.pointer));
  });
}

/** No line closes a ring. Unlike `noCycle`, it marks the whole line. */
export function noClosedLine(links: Fact<Links>): Rule {
  const drawn = soFar(links);
  // A tree has one link fewer than cells.
  return every(pathsOf(drawn), uncounted(linksInside(drawn)), atMost(sum(size, -1)));
}
