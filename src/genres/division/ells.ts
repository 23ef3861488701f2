// What the genres share whose regions are L shapes, with circles at their bends and arrows at their ends.
import * as p from "../../vocabulary.js";

/** A circle without a number is a `Clue.unknown`. */
export const circles = p.numberPlane("circled numbers");

const circle = p.choice(p.decimal(circles), p.table(circles, { "": p.Clue.unknown, "-2": p.Clue.unknown }));

/** Circles, arrows and question marks. The last, which are the value `unknown` in `marks`, say nothing about the L. */
export function ellClues(arrows: p.Plane, marks: p.Plane, unknown: number): p.Layer & { file: p.Code } {
  const inUrl = p.choice(
    p.shortHex(circles),
    p.alphabet(arrows, "ghij", 1),
    p.table(marks, { "@": unknown, "%": unknown }),
  );
  return {
    file: p.choice(".", ["o", circle], p.converted(arrows, /^0*[0-4]/, Number, String), p.table(marks, "-", unknown)),
    url: p.runs(inUrl, { skip: "k", limit: "a URL has no place for a number above 255, nor for two clues in a cell" }),
  };
}

export const arrowCells = p.cellsWith(p.arrows, p.Direction.up, p.Direction.right);

interface Ells {
  /** 1 for an L, which is a path with one bend. A fork counts as a bend too many. */
  readonly bends: p.Measure;
  /** No finished L holds one of some cells. */
  readonly noneHolds: (cells: p.Fact<p.Mask>) => p.Rule;
  readonly rules: Record<"arBlkEdge" | "ciNotOnCnr" | "bkSizeNe" | "xNumberRange", p.Rule>;
}

export function ellsAmong(areas: p.Fact<p.Regions>): Ells {
  const withExits = (exits: number): p.Fact<p.Mask> => p.withExits(p.linksOf(areas), exits);
  const forks = p.count(withExits(p.Exits.three | p.Exits.four));
  const bends = p.uncounted(p.sum(p.count(withExits(p.Exits.turn)), p.sum(forks, forks)));
  const ells = p.where(p.finished(areas), bends, 1);
  const noneHolds: Ells["noneHolds"] = (cells) => p.every(ells, p.uncounted(p.count(cells)), 0);
  const rules = {
    arBlkEdge: noneHolds(p.except(arrowCells, withExits(p.Exits.one))),
    ciNotOnCnr: noneHolds(p.except(p.clues, withExits(p.Exits.turn))),
    bkSizeNe: p.every(areas, p.size, p.from(1, p.clue)),
    xNumberRange: p.noneOf(p.cellsWith(circles, 0)),
  };
  return { bends, noneHolds, rules };
}
