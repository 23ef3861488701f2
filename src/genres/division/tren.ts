import * as p from "../../vocabulary.js";
import { areas, blocks, cars, cellsOf, joins, leeway, outlines } from "./parking.js";
import { text } from "./tren.text.js";

const empty = p.not(p.meeting(areas, p.clues));

export const tren = p.defineGenre({
  id: "tren",
  text,
  layout: [p.flag("n"), p.numbers, outlines, p.pencilMarks(". + - = %")],
  rules: {
    bkNumGe2: p.every(blocks, p.count(p.clues), p.atMost(1)),
    bkDivide: p.whenFlag("n", p.connected(p.regionsOf(empty, joins))),
    nmMoveNe: p.every(cars, leeway, p.clue),
    nmOutsideTren: p.coveredBy(p.clues, cellsOf(blocks)),
    bdUnused: p.noLinks(p.both(p.drawnAcross(p.borders), p.linksWithin(empty))),
  },
});
