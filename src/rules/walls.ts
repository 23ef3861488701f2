import { Direction, Mark } from "../board/board.js";
import { edgeOf } from "../board/geometry.js";
import { borders } from "../board/planes.js";
import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";
import { wallFree } from "../facts/numbered-areas.js";
import { certain, type Rule } from "./rule.js";

/** Every wall, given or drawn, parts two different regions. A region that `isExempt` is let off. */
export function wallsSeparate(regionsFact: Fact<Regions>, isExempt?: (scene: Scene, region: number) => boolean): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const { right, down } = Links.within(regions.members).without(wallFree(scene));
    const reportUnused = (cells: Mask, direction: number, step: number): boolean => {
      for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
        const region = regions.at(cell);
        if (region !== regions.at(cell + step) || isExempt?.(scene, region)) continue;
        if (report.edge(edgeOf(scene, cell, direction)) || report.region(regions, region)) return true;
      }
      return false;
    };
    return reportUnused(right, Direction.right, 1) || reportUnused(down, Direction.down, scene.cols);
  });
}

/** Where the answer came as region ids, no given or implied wall parts neighbours with the same id. */
export function idsStayJoined(regionsFact: Fact<Regions>): Rule {
  return certain((scene, report) => {
    if (!scene.joinsBind) return;
    report.links(
      scene
        .plane(borders)
        .across(1 << Mark.ruledOut)
        .without(regionsFact(scene).possible.links),
    );
  });
}
