import * as p from "../../vocabulary.js";
import { moveRules, movesAreStraight, movesAsFarAsNumbers, numbersMove, restingPlaces, tickedNotes } from "./moving.js";
import { text } from "./satogaeri.text.js";

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const circles = p.count(restingPlaces(p.numbers));

export const satogaeri = p.defineGenre({
  id: "satogaeri",
  aliases: ["sato"],
  text,
  layout: [{ file: p.circledNumbers.file }, { file: tickedNotes }, p.walls, { url: p.circledNumbers.url }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: movesAreStraight,
    laLenNe: movesAsFarAsNumbers(),
    bkNoNum: p.every(p.rooms, circles, p.atLeast(1)),
    nmNoMove: numbersMove,
    laIsolate,
    xRoomCrowded: p.every(p.rooms, circles, p.atMost(1)),
  },
});
