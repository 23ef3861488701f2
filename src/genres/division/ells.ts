// What the genres share whose regions are L shapes, with circles at their bends and arrows at their ends.
import * as p from "../../vocabulary.js";

/** A circle without a number is a `Clue.unknown`. */
const circles = p.numberPlane("circled numbers");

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
  /** The finished areas that are an L. */
  readonly ells: p.Fact<p.Places>;
  /** The cells where an area turns. */
  readonly turns: p.Fact<p.Mask>;
  /** No finished L holds one of some cells. */
  readonly noneHolds: (cells: p.Fact<p.Mask>) => p.Rule;
  readonly rules: Record<"arBlkEdge" | "ciNotOnCnr" | "bkSizeNe" | "xNumberRange", p.Rule>;
}

export function ellsAmong(areas: p.Fact<p.Regions>, circled = p.clues): Ells {
  const withExits = (exits: number): p.Fact<p.Mask> => p.withExits(p.linksOf(areas), exits);
  const forks = p.count(withExits(p.Exits.fork));
  const turns = withExits(p.Exits.turn);
  const bends = p.uncounted(p.sum(p.count(turns), p.sum(forks, forks)));
  const ells = p.where(p.finished(areas), bends, 1);
  const noneHolds: Ells["noneHolds"] = (cells) => p.every(ells, p.uncounted(p.count(cells)), 0);
  const rules = {
    arBlkEdge: noneHolds(p.except(arrowCells, withExits(p.Exits.one))),
    ciNotOnCnr: noneHolds(p.except(circled, turns)),
    bkSizeNe: p.every(areas, p.size, p.from(1, p.clue)),
    xNumberRange: p.noZero(circles),
  };
  return { bends, ells, turns, noneHolds, rules };
}

/** The same for a board that the player's walls divide. */
export function walledElls(circled = p.clues): Ells & {
  areas: p.Fact<p.Regions>;
  rules: Record<"arNotPtCnr" | "bkNotLshape" | "xArrowOffBoard", p.Rule>;
} {
  // Fewer than six cells cannot make two L shapes.
  const areas = p.areas({ whole: [p.size, p.atMost(5)] });
  const found = ellsAmong(areas, circled);
  const [joins, pointingAtWall] = [p.linksOf(areas), p.pointingAlong(p.drawnAcross(p.borders))];
  const oneBend = p.allOf(p.noExits(joins, p.Exits.fork), p.every(areas, found.bends, 1));
  const rules = {
    ...found.rules,
    arBlkEdge: p.allOf(found.rules.arBlkEdge, p.corollary(p.every(arrowCells, p.linksAt(joins), 1))),
    ciNotOnCnr: p.allOf(
      found.rules.ciNotOnCnr,
      p.corollary(p.allOf(p.noExits(joins, p.Exits.straight, circled), p.every(circled, p.linksAt(joins), 2))),
    ),
    arNotPtCnr: p.allOf(found.noneHolds(pointingAtWall), p.corollary(p.noneOf(pointingAtWall))),
    bkNotLshape: p.allOf(p.every(p.finished(areas), found.bends, 1), p.corollary(oneBend)),
    xArrowOffBoard: p.every(arrowCells, p.ahead(p.allCells), 1),
  };
  return { ...found, areas, rules };
}
