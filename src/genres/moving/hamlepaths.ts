import * as p from "../../vocabulary.js";
import { text } from "./hamlepaths.text.js";
import * as moving from "./moving.js";

const [oneMoveEach, laIsolate] = moving.moveRules(p.numbers);
const tiles = moving.restingPlaces(p.numbers);

export const hamlepaths = p.defineGenre({
  id: "hamlepaths",
  text,
  layout: [moving.numberedTiles, { file: moving.tickedNotes }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: moving.movesAreStraight,
    csAdjacent: p.noneAdjacent(tiles),
    cuDivide: p.connected(p.not(tiles)),
    laLenNe: moving.movesAsFarAsNumbers(),
    nmNoMove: moving.numbersMove,
    laIsolate,
  },
});
