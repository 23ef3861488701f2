import * as p from "../../vocabulary.js";
import { text } from "./heyabon.text.js";
import { moveRules, movesAreStraight, movesAsFarAsNumbers, numbersMove, restingPlaces, tickedNotes } from "./moving.js";

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const circles = restingPlaces(p.numbers);

export const heyabon = p.defineGenre({
  id: "heyabon",
  text,
  layout: [{ file: p.circledNumbers.file }, { file: tickedNotes }, p.walls, { url: p.circledNumbers.url }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: movesAreStraight,
    laLenNe: movesAsFarAsNumbers(),
    bkObjNotSym: p.every(p.rooms, p.asymmetry(circles, { inAnyRegion: true }), 0),
    bkNoNum: p.eachHolds(p.rooms, circles),
    nmNoMove: numbersMove,
    laIsolate,
    xMirroredAbroad: p.every(p.rooms, p.asymmetry(circles), 0),
  },
});
