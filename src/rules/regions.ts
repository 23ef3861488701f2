import { neighbourOf } from "../board/geometry.js";
import { Column } from "../engine/column.js";
import { Exits, type Links } from "../engine/links.js";
import { op, when, type Operand } from "../engine/machine.js";
import { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import { Regions } from "../engine/regions.js";
import type { Fact } from "../facts/fact.js";
import { declared, type Rule } from "./rule.js";

export const areSeveral = (regions: Regions): Operand => op(Op.EXCEEDS, regions.length, 1);

/** The first row with the greatest size. */
function largestOf(sizes: Column): Operand {
  return sizes
    .equals(sizes.total("max", 0))
    .choose(Column.indices(sizes.length), sizes.length)
    .total("min", sizes.length);
}

/** Which rows have a size, but are not the first of the greatest. */
export function allButLargest(sizes: Column): Column {
  return sizes.above(0).and(Column.indices(sizes.length).differs(largestOf(sizes)));
}

/** Which regions can no longer join the largest one. */
export function cutOff(regions: Regions): Column {
  const reach = regions.fromPossible(Column.indices(regions.possible.length));
  const [ids, largest] = [Column.indices(regions.length), largestOf(regions.fields(Op.SIZE))];
  return reach.differs(reach.and(ids.equals(largest)).total("max", 0));
}

/** Some cells form at most one region. It marks those cut off from the largest. */
export function connected(subject: Fact<Mask | Regions>): Rule {
  return declared((scene, report) => {
    const found = scene.get(subject);
    const regions = found instanceof Mask ? new Regions(found) : found;
    when(areSeveral(regions), () => report.each(cutOff(regions), (brush) => brush.regions(regions)));
  });
}

/** What is left of some links once the dead ends are peeled off until there is none. */
function withoutDeadEnds(links: Links): Mask {
  const { grid } = links;
  const peeled = grid.emptyMask();
  for (let cell of links.withExits(Exits.one).toArray()) {
    while (!peeled.has(cell)) {
      const onward = [1, 2, 3, 4].filter((way) => links.has(cell, way) && !peeled.has(neighbourOf(grid, cell, way)));
      if (onward.length > 1) break;
      peeled.add(cell);
      if (onward.length === 1) cell = neighbourOf(grid, cell, onward[0]);
    }
  }
  return links.ends().without(peeled);
}

/** No region's links close a ring. It marks the cells on rings and on the ways between them. */
export function noCycle(regionsFact: Fact<Regions>): Rule {
  return declared((scene, report) => {
    const { links, members, length } = scene.get(regionsFact);
    // A tree has one link fewer than cells.
    const linkCount = op(Op.PLUS, links.right.size, links.down.size, length);
    when(op(Op.EXCEEDS, linkCount, members.size), () => {
      if (report.board()) return;
      const rings = new Regions(withoutDeadEnds(links), links);
      for (let ring = 1; ring <= rings.count; ring++) report.region(rings, ring);
    });
  });
}
