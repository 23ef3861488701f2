import * as p from "../../vocabulary.js";
import { moveRules, movesAreStraight, restingPlaces, tickedNotes } from "./moving.js";
import { potClues, potPlane, sums } from "./pots.js";
import { text } from "./yosenabe.text.js";

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const [potCells, sumCells, circles] = [p.filled(potPlane), p.filled(sums), restingPlaces(p.numbers)];
const pots = p.regionsOf(potCells);
const moved = p.moved(p.numbers);
const [wanted, cooked] = [p.commonValue(sums, sumCells), p.total(moved, 0)];
const potsOfZeros = p.where(
  p.where(pots, p.count(circles), p.atLeast(1)),
  p.count(p.cellsWith(moved, 0)),
  p.count(circles),
);

export const yosenabe = p.defineGenre({
  id: "yosenabe",
  text,
  layout: [potClues, p.lines, p.since(1, { file: p.tokens(tickedNotes) })],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: movesAreStraight,
    bnIllegalPos: p.coveredBy(sumCells, potCells),
    bkDoubleBn: p.atMostOneIn(pots, sumCells),
    bkSumNeBn: p.allOf(
      p.every(pots, p.from(1, cooked), p.from(0, wanted)),
      p.every(p.where(pots, wanted, p.Clue.unknown), p.uncounted(cooked), 0),
    ),
    bkNoNum: p.eachHolds(pots, circles),
    nmOutOfBk: p.coveredBy(circles, potCells),
    laIsolate,
    xZeroSum: p.whenAny(p.cellsWith(p.numbers, 0), p.every(potsOfZeros, cooked, p.from(1, wanted))),
  },
});
