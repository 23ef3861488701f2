import * as p from "../../vocabulary.js";
import { areasAmongWalls, drawsAmongWalls } from "./given-walls.js";
import { idsStayJoined } from "./numbered-areas.js";
import { text } from "./yajitatami.text.js";

// Fewer than four cells cannot make two mats.
const mats = areasAmongWalls({ whole: [p.size, p.atMost(3)] });
const walls = p.either(p.walled, p.drawnAcross(p.borders));
const length = p.ofRegion(mats, p.size);

const wallAhead = (clues: p.Fact<p.Mask>): p.Rule =>
  p.coveredBy(p.both(clues, p.filled(p.arrows)), p.pointingAlong(walls));

/** Each wall in an arrow's way starts another mat. */
function matsAhead(clues: p.Fact<p.Mask>, count: p.Measure): p.Rule {
  return p.byArrow(clues, (pointing, way) => p.every(pointing, p.alongArrow(p.leaving(walls, p.opposite(way))), count));
}

/** pzprjs tests only one number of a mat. */
const firstNumber = p.from(1, p.clue);
const lengthIfFirstFits = p.ofRegion(p.where(mats, p.size, firstNumber), p.size);

export const yajitatami = p.defineGenre({
  id: "yajitatami",
  text,
  layout: [p.arrowNumbers, { file: p.walls.file, url: p.urlWalls({ optional: true }) }, p.borders],
  gestures: drawsAmongWalls,
  rules: {
    bdCross: p.noCrossing(p.either(p.drawnAlong(p.walls), p.drawnWalls)),
    anNoAdjBd: wallAhead(p.numbered),
    bkSize1: p.every(mats, p.size, p.atLeast(2)),
    anTatamiNe: matsAhead(p.numbered, p.clue),
    bkSizeNe: p.every(mats, p.size, firstNumber),
    bkWidthGt1: p.allStrips(mats),
    xNumberRange: p.noZero(p.numbers),
    xNumbersDiffer: p.everyClue(lengthIfFirstFits),
    xHiddenNumber: p.whenAny(p.questionMarks, p.allOf(wallAhead(p.questionMarks), matsAhead(p.questionMarks, length))),
    xRegionParted: idsStayJoined(mats),
  },
});
