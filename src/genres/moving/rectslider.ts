import * as p from "../../vocabulary.js";
import { text } from "./rectslider.text.js";
import * as moving from "./moving.js";

const [oneMoveEach, laIsolate] = moving.moveRules(p.numbers);
const tiles = moving.restingPlaces(p.numbers);

export const rectslider = p.defineGenre({
  id: "rectslider",
  text,
  layout: [moving.numberedTiles, { file: moving.tickedNotes }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: moving.movesAreStraight,
    csNotRect: p.allRectangles(p.regionsOf(tiles)),
    bkSize1: p.coveredBy(tiles, p.withNeighbours(tiles, 1, 4)),
    laLenNe: moving.movesAsFarAsNumbers(),
    nmNoMove: moving.numbersMove,
    laIsolate,
  },
});
