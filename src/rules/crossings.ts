// Lines that may cross, going straight through each other.
import { Direction } from "../board/board.js";
import { Column } from "../engine/column.js";
import { Exits, type Links } from "../engine/links.js";
import { op, when } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import { allCells } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { noPoints } from "./lines.js";
import { allButLargest } from "./regions.js";
import { declared, type Rule } from "./rule.js";

/** As `noExits`, where on an unfinished board a point of `crossings` may still become one. */
export function noExitsUnlessCrossing(
  links: Fact<Links>,
  exits: number,
  among: Fact<Mask>,
  crossings: Fact<Mask> = among,
): Rule {
  return declared((scene, report) =>
    noPoints(links, among, (found) => {
      const points = found.withExits(exits);
      return found.isExact ? points : points.without(found.possible.withExits(Exits.four).and(scene.get(crossings)));
    })(scene, report),
  );
}

/** A line that enters one of some points leaves it on the opposite side. */
export function straightThrough(links: Fact<Links>, among: Fact<Mask>): Rule {
  return noPoints(links, among, (found) => {
    const [up, down, left, right] = found.leading();
    return up.without(down).or(down.without(up)).or(left.without(right)).or(right.without(left));
  });
}

/** All lines are connected, where three or four that meet at a point of `crossings` join only those opposite. It marks those cut off from the longest. */
export function crossingLinesConnected(linksFact: Fact<Links>, crossings: Fact<Mask> = allCells): Rule {
  return declared((scene, report) => {
    const links = scene.get(linksFact);
    const { area, width } = links.grid;
    const split = links.withExits(Exits.fork).and(scene.get(crossings));
    // Each point has a second node, for the vertical line of a crossing.
    const upright = (points: Column): Column => points.plus(split.at(points.on(links.grid)).and(area));
    const nodes = op(Op.PLUS, area, area);
    const [across, down] = [links.possible.right.list(), links.possible.down.list()];
    const roots = Column.indices(nodes)
      .joined(across, across.plus(1))
      .joined(upright(down), upright(down.plus(width)));

    const [rights, downs] = [links.right.list(), links.down.list()];
    const owners = [roots.at(rights), roots.at(upright(downs))];
    const [lowest, highest] = (["min", "max"] as const).map((fold) =>
      owners[1].total(fold, owners[0].total(fold, fold === "min" ? nodes : 0)),
    );
    when(op(Op.EXCEEDS, highest, lowest), () => {
      const [first, second] = owners.map((ids) => ids.and(0).plus(1).grouped("sum", ids, nodes, 0));
      report.each(allButLargest(first.plus(second)), (brush) =>
        [Direction.right, Direction.down].forEach((direction, i) => {
          const [own, points] = [brush.ownedBy(owners[i]), i ? downs : rights];
          own.link(points, direction);
          if (links.grid !== scene.corners) for (const some of [points, points.step(direction)]) own.points(some);
        }),
      );
    });
  });
}
