import * as p from "../../vocabulary.js";
import { text } from "./orbital.text.js";
import { circlesOnOrbit, orbit, orbitCount, whiteCircles } from "./orbits.js";
import { noTee, onlyRectangles } from "./rectangular-loops.js";

const disc: p.Glyph = { shape: "circle", tone: "ink", size: 0.74 };
const look: p.Look = { glyphs: { "*": [disc, { shape: "text", tone: "paper", size: 0.5 }], [p.Clue.unknown]: [disc] } };
const blackCircles = p.numbersIn(p.numberPlane("circled numbers", { look }));

export const orbital = p.defineGenre({
  id: "orbital",
  text,
  layout: [
    { file: p.choice(blackCircles.file, p.table(whiteCircles, "#", 1)), url: p.urlPacked(whiteCircles) },
    { url: blackCircles.url },
    p.lines,
  ],
  gestures: p.drawsLines({ barred: p.besideAny(p.clues) }),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnOnShade: p.noneOf(p.visited, p.clues),
    lnBranch: noTee,
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnNotRect: onlyRectangles(),
    nmPlOrbit: p.every(p.clues, orbitCount, p.atMost(1)),
    lpNumGt2: p.distinct(p.clues, orbit),
    nmOrbitNe: p.everyClue(circlesOnOrbit),
    nmNoOrbit: p.every(p.clues, orbitCount, p.atLeast(1)),
    lnIsolate: p.coveredBy(p.filled(whiteCircles), p.visited),
  },
});
