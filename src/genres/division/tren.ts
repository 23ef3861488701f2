import * as p from "../../vocabulary.js";
import { areas, blocks, cars, cellsOf, joins, leeway, outlines } from "./parking.js";
import { text } from "./tren.text.js";

const empty = p.not(p.meeting(areas, p.clues));
const numbered = p.where(areas, p.count(p.clues), p.atLeast(1));
const cluesInCars = p.allOf(
  p.every(numbered, p.size, { min: 2, max: 3 }),
  p.every(numbered, p.count(p.clues), 1),
  p.allStrips(numbered),
);

export const tren = p.defineGenre({
  id: "tren",
  text,
  layout: [p.flag("n"), p.numbers, outlines, p.pencilMarks(". + - = %")],
  rules: {
    bkNumGe2: p.atMostOneIn(blocks, p.clues),
    bkDivide: p.whenFlag("n", p.connected(p.regionsOf(empty, joins))),
    nmMoveNe: p.every(cars, leeway, p.clue),
    nmOutsideTren: p.allOf(p.coveredBy(p.clues, cellsOf(blocks)), p.corollary(cluesInCars)),
    bdUnused: p.noLinks(p.both(p.drawnAcross(p.borders), p.linksWithin(empty))),
  },
});
