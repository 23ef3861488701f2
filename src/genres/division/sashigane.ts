import * as p from "../../vocabulary.js";
import { text } from "./sashigane.text.js";

/** A circle without a number is a `Clue.unknown`. */
const circles = p.numberPlane("circled numbers");
/** A question mark, which says nothing about its cell. */
const marks = p.cellPlane("symbols", "symbols", "clue", 1, " ?");

const circle = p.choice(p.decimal(circles), p.table(circles, { "": p.Clue.unknown, "-2": p.Clue.unknown }));
const clues: p.Layer = {
  file: p.choice(".", ["o", circle], p.decimal(p.arrows), p.table(marks, "-", 1)),
  url: p.runs(p.choice(p.shortHex(circles), p.alphabet(p.arrows, "ghij", 1), p.table(marks, { "@": 1, "%": 1 })), {
    skip: "k",
    limit: "a URL has no place for a number above 255, nor for two clues in a cell",
  }),
};

const areas = p.areas({ whole: [p.size, p.atMost(5)] });
const arrows = p.filled(p.arrows);
const withExits = (exits: number): p.Fact<p.Mask> => p.withExits(p.linksOf(areas), exits);

/** An L is a path with one bend. A fork counts as a bend too many. */
const forks = p.count(withExits(p.Exits.three | p.Exits.four));
const bends = p.uncounted(p.sum(p.count(withExits(p.Exits.turn)), p.sum(forks, forks)));
const ells = p.where(p.finished(areas), bends, 1);
const noEllHolds = (cells: p.Fact<p.Mask>): p.Rule => p.every(ells, p.uncounted(p.count(cells)), 0);

export const sashigane = p.defineGenre({
  id: "sashigane",
  text,
  layout: [clues, p.borders],
  rules: {
    arBlkEdge: noEllHolds(p.except(arrows, withExits(p.Exits.one))),
    arNotPtCnr: noEllHolds(p.pointingAlong(p.drawnAcross(p.borders))),
    ciNotOnCnr: noEllHolds(p.except(p.clues, withExits(p.Exits.turn))),
    bkSizeNe: p.every(areas, p.size, p.from(1, p.clue)),
    bdDeadEnd: p.noDanglingWall(),
    bkNotLshape: p.every(p.finished(areas), bends, 1),
    xArrowOffBoard: p.every(arrows, p.ahead(p.allCells), 1),
    xNumberRange: p.noneOf(p.cellsWith(circles, 0)),
  },
});
