import * as p from "../../vocabulary.js";
import * as bombs from "./bombs.js";
import { moveRules, movesAsFarAsNumbers, numbersMove, restingPlaces } from "./moving.js";
import { text } from "./timebomb.text.js";

const [markers, rocks] = [bombs.markers, bombs.rocks];
const [oneMoveEach, noStrayLine] = moveRules(p.numbers);
const blasts = p.except(restingPlaces(p.numbers), rocks);

export const timebomb = p.defineGenre({
  id: "timebomb",
  text,
  layout: [bombs.bombsAndRocks, { file: bombs.notes }, p.lines],
  gestures: null,
  choices: { lines: p.exceptOn(p.besideAny(rocks)) },
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laOnNum: p.noExits(p.steps, p.Exits.through, p.either(p.clues, markers)),
    lnAdjacent: p.noNeighbours(bombs.contactsWithoutMarkers),
    laLenNe: movesAsFarAsNumbers(bombs.measuredMoves),
    nmNoMove: numbersMove,
    ceNoBomb: p.every(rocks, p.uncounted(p.around(blasts)), p.atLeast(1)),
    laIsolate: p.allOf(noStrayLine, p.coveredBy(markers, p.visited)),
    xMarkerAdjacent: p.whenAny(markers, p.noNeighbours(bombs.contactsAtMarkers)),
    xMarkerDistance: p.whenAny(markers, movesAsFarAsNumbers(bombs.unmeasuredMoves)),
  },
});
