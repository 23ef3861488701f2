import { Links } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Fact } from "../facts/fact.js";
import { unwalled } from "../facts/links.js";
import { certain, type Rule } from "./rule.js";

/** No cell is in the set or, given two, in both. */
export function noneOf(cells: Fact<Mask>, others?: Fact<Mask>): Rule {
  return certain((scene, report) => report.cells(others ? cells(scene).and(others(scene)) : cells(scene)));
}

/** Every cell of `cells` is in `cover`. */
export function coveredBy(cells: Fact<Mask>, cover: Fact<Mask>): Rule {
  return certain((scene, report) => report.cells(cells(scene).without(cover(scene))));
}

/** Some cell is in the set. */
export function someOf(cells: Fact<Mask>): Rule {
  return certain((scene, report) => cells(scene).possible.next(0) < 0 && report.board());
}

function noPair(cells: Fact<Mask>, allowed: Fact<Links>): Rule {
  return certain((scene, report) => {
    const { right, down } = allowed(scene);
    const touching = cells(scene).touching(right, down);
    if (touching) report.cells(touching);
  });
}

/** No two of the cells share a side. */
export function noneAdjacent(cells: Fact<Mask>): Rule {
  return noPair(cells, ({ grid }) => new Links(grid.emptyMask(), grid.emptyMask()));
}

/** No two of the cells touch across a given wall. */
export function noPairAcrossWall(cells: Fact<Mask>): Rule {
  return noPair(cells, unwalled);
}

/** The cells fill no 2×2 square. */
export function no2x2(cellsFact: Fact<Mask>): Rule {
  return certain((scene, report) => {
    const cells = cellsFact(scene).sure;
    const tall = cells.and(cells.beside(0, 1));
    const corners = tall.and(tall.beside(1, 0));
    if (corners.next(0) < 0) return;
    const tops = corners.or(corners.beside(-1, 0));
    report.cells(tops.or(tops.beside(0, -1)));
  });
}
