import * as p from "../../vocabulary.js";
import { areasAmongWalls, drawsAmongWalls } from "./given-walls.js";
import { idsStayJoined } from "./numbered-areas.js";
import { text } from "./yajitatami.text.js";

// Fewer than four cells cannot make two mats.
const mats = areasAmongWalls({ whole: [p.size, p.atMost(3)] });
const walls = p.either(p.walled, p.drawnAcross(p.borders));
const length = p.ofRegion(mats, p.size);
const hidden = p.cellsWith(p.numbers, p.Clue.unknown);

const wallAhead = (clues: p.Fact<p.Mask>): p.Rule =>
  p.coveredBy(p.both(clues, p.filled(p.arrows)), p.pointingAlong(walls));

/** Each wall in an arrow's way starts another mat. */
function matsAhead(clues: p.Fact<p.Mask>, count: p.Measure): p.Rule {
  const thatWay = (way: number): p.Rule =>
    p.every(p.both(clues, p.cellsWith(p.arrows, way)), p.alongArrow(p.leaving(walls, p.opposite(way))), count);
  return p.allOf(...p.DIRECTIONS.map(thatWay));
}

/** pzprjs tests only one number of a mat. */
const firstNumber = p.from(1, p.clue);
const lengthIfFirstFits = p.ofRegion(p.where(mats, p.size, firstNumber), p.size);

export const yajitatami = p.defineGenre({
  id: "yajitatami",
  text,
  layout: [p.arrowNumbers, { file: p.walls.file, url: p.packedWalls({ optional: true }) }, p.borders],
  gestures: drawsAmongWalls,
  rules: {
    bdCross: p.noCrossing(p.either(p.drawnAlong(p.walls), p.drawnAlong(p.borders))),
    anNoAdjBd: wallAhead(p.numbered),
    bkSize1: p.every(mats, p.size, p.atLeast(2)),
    anTatamiNe: matsAhead(p.numbered, p.clue),
    bkSizeNe: p.every(mats, p.size, firstNumber),
    bkWidthGt1: p.allStrips(mats),
    xNumberRange: p.noneOf(p.cellsWith(p.numbers, 0)),
    xNumbersDiffer: p.everyClue(lengthIfFirstFits),
    xHiddenNumber: p.whenAny(hidden, p.allOf(wallAhead(hidden), matsAhead(hidden, length))),
    xRegionParted: idsStayJoined(mats),
  },
});
