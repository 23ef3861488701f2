import * as p from "../../vocabulary.js";
import { text } from "./kuroclone.text.js";

const units = p.regionsInRooms(p.shaded);
const pointing = p.both(p.clues, p.filled(p.arrows));
const twiceTheClue = p.every(pointing, p.ofTarget(p.rooms, p.count(p.shaded)), p.sum(p.clue, p.clue));

export const kuroclone = p.defineGenre({
  id: "kuroclone",
  text,
  layout: [p.roomGrid, p.arrowNumbers, p.shadingAround(p.arrowNumbers)],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    anNoShade: p.every(pointing, p.ahead(p.shaded), 1),
    anUnitNe: p.every(pointing, p.ofTarget(units, p.size), p.clue),
    bkUnitNe2: p.every(p.rooms, p.parts(units), 2),
    bkDifferentShape: p.allOf(p.allMatch(p.twoParts(p.rooms, units), p.shape), p.corollary(twiceTheClue)),
    anNoArrow: p.coveredBy(p.numbered, pointing),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
