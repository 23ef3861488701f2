import * as p from "../../vocabulary.js";
import { text } from "./blindrush.text.js";
import { moveRules, moves, movesAreStraight } from "./moving.js";
import { breaches, crookedLines, linesWithoutHalt, wholeWalls } from "./rushes.js";

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const wallsBroken = p.ofRegion(moves, p.linksInside(p.walled));

export const blindrush = p.defineGenre({
  id: "blindrush",
  text,
  layout: [
    { file: p.circledNumbers.file },
    p.walls,
    { url: p.circledNumbers.url },
    p.pencilMarks(". + - = % c"),
    p.lines,
  ],
  gestures: null,
  aids: [p.showsMoved(p.numbers)],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...oneMoveEach,
    laCurve: movesAreStraight,
    laLenNe: p.allOf(
      p.everyClue(wallsBroken, undefined, p.except(p.numbered, crookedLines)),
      p.noneOf(p.numbered, crookedLines),
    ),
    laWallStop: p.every(moves, p.uncounted(p.count(p.both(p.clues, linesWithoutHalt))), 0),
    bdPierceGt1: p.every(wholeWalls, breaches, p.atMost(1)),
    bdPierceLt1: p.every(wholeWalls, breaches, p.atLeast(1)),
    nmNoMove: p.coveredBy(p.clues, p.visited),
    laIsolate,
  },
});
