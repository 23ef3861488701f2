import * as p from "../../vocabulary.js";
import { text } from "./mintonette.text.js";
import { paths } from "./paired-clues.js";
import { allTurns, atFirstStop, atLastStop } from "./stretch-measures.js";

/** A file spells them as numbers with no arrow. */
const circles: p.Layer = { file: p.choice(".", ["0,", p.clueToken(p.circledNumbers)]), url: p.circledNumbers.url };

const lines = p.stretches(p.steps, p.clues);

export const mintonette = p.defineGenre({
  id: "mintonette",
  text,
  layout: [circles, p.linesBetweenClues],
  rules: {
    ...p.noForks(p.steps),
    lcOnNum: p.noExits(p.steps, p.Exits.through, p.clues),
    lcCurveNe: p.allOf(...[atFirstStop, atLastStop].map((at) => p.every(lines, allTurns(lines), at(lines, p.clue)))),
    lnDeadEnd: p.noDeadEnd(p.steps, p.not(p.clues)),
    lcIsolate: p.eachHolds(paths, p.clues),
    ceNoLine: p.coveredBy(p.allCells, p.visited),
  },
});
