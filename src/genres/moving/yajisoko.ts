import * as p from "../../vocabulary.js";
import { moveRules, movesAreStraight, restingOrLooseEnds, tickedNotes } from "./moving.js";
import { BLOCK, INFINITE, boxes, warehouseClues } from "./warehouse.js";
import { text } from "./yajisoko.text.js";

const [{ lnBranch, lnCross, ...onePieceEach }, laIsolate] = moveRules(boxes);
const stored = restingOrLooseEnds(boxes);
const blocks = p.cellsWith(p.numbers, BLOCK);
const arrowsInView = p.except(p.filled(p.arrows), stored);

export const yajisoko = p.defineGenre({
  id: "yajisoko",
  text,
  layout: [warehouseClues, p.lines, { file: tickedNotes }],
  gestures: null,
  choices: { lines: p.exceptOn(p.besideAny(blocks)) },
  aids: [p.showsMoved(boxes)],
  rules: {
    lnBranch,
    lnCross,
    laOnBorder: p.noneOf(blocks, p.visited),
    ...onePieceEach,
    laCurve: movesAreStraight,
    anShadeNe: p.allOf(
      p.everyClue(p.alongArrow(stored), undefined, p.both(p.numbered, arrowsInView)),
      p.noneOf(p.cellsWith(p.numbers, INFINITE, BLOCK), arrowsInView),
    ),
    laIsolate,
    anNoArrow: p.coveredBy(p.except(p.clues, blocks), p.filled(p.arrows)),
  },
});
