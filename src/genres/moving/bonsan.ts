import * as p from "../../vocabulary.js";
import { text } from "./bonsan.text.js";
import { SPLIT_OFF } from "../split-off.js";
import { moveRules, movesAreStraight, movesAsFarAsNumbers, numbersMove, restingPlaces, tickedNotes } from "./moving.js";
import { noWalls } from "./wall-free.js";

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const circles = restingPlaces(p.numbers);

/** The cells that may hold a circle, after half a turn of the board. */
const opposites = p.formula((scene) => {
  const { grid } = scene;
  return grid.maskOf(scene.get(circles).possible.list().plus(1).times(-1).plus(grid.area).on(grid));
});

export const bonsan = p.defineGenre({
  id: "bonsan",
  urlOnlyFlags: "c",
  writtenUrlFlags: "c",
  text,
  splitOff: SPLIT_OFF.bonsan,
  layout: [{ file: p.circledNumbers.file }, { file: tickedNotes }, noWalls, { url: p.circledNumbers.url }, p.lines],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: movesAreStraight,
    laLenNe: movesAsFarAsNumbers(),
    brObjNotSym: p.coveredBy(circles, opposites),
    nmNoMove: numbersMove,
    laIsolate,
  },
});
