import * as p from "../../vocabulary.js";
import { text } from "./firefly.text.js";

/** The side on which each firefly has its dot. */
const dots = p.cellPlane("arrows", "fireflies", "clue", 4);
const between = p.not(p.clues);

const beams = p.stretches(p.steps, p.clues);
const dotsAtEnds = p.endsFacing(dots);

export const firefly = p.defineGenre({
  id: "firefly",
  text,
  layout: [p.numbersWithArrows(p.numberPlane("circled numbers"), dots), p.lines],
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps, between),
    lcInvDirB: p.every(beams, dotsAtEnds, p.atMost(1)),
    lcInvDirW: p.every(beams, dotsAtEnds, p.atLeast(1)),
    lcCurveNe: p.every(beams, p.turns, p.atEndFacing(dots, p.clue)),
    lcDeadEnd: p.every(beams, p.stopsReached, 2),
    lcDivided: p.linesConnected(p.steps),
    lnDeadEnd: p.noDeadEnd(p.steps, between),
    nmNoLine: p.coveredBy(p.both(p.clues, p.filled(dots)), p.pointingAlong(p.steps, dots)),
    xFireflyAlone: p.coveredBy(p.except(p.clues, p.filled(dots)), p.visited),
    xNumberWithoutDot: p.coveredBy(p.numbered, p.filled(dots)),
    xNoFirefly: p.someOf(p.clues),
  },
});
