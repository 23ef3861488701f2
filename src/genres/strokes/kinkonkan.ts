import * as p from "../../vocabulary.js";
import { beamLetters, beamNumbers, beamsAndMirrors } from "./beam-clues.js";
import { atEnds, beams, litBy, mirrors, reflections } from "./beams.js";
import { text } from "./kinkonkan.text.js";

const [letters, numbers] = [atEnds(p.value(beamLetters)), atEnds(p.value(beamNumbers))];
const [lower, higher] = [p.lesser(...numbers), p.greater(...numbers)];

// Only a letter with a number sends light. The beams of other clues are left to `xHalfClue`.
const lamps = p.sum(...atEnds(p.howMany(p.both(p.filled(beamLetters), p.filled(beamNumbers)))));
const [lit, dark] = [p.where(beams, lamps, p.atLeast(1)), p.where(beams, lamps, 0)];

export const kinkonkan = p.defineGenre({
  id: "kinkonkan",
  text,
  layout: [p.roomGrid, beamsAndMirrors()],
  rules: {
    bkObjGe2: p.atMostOneIn(p.rooms, mirrors),
    pairedLetterNe: p.every(lit, ...letters),
    pairedNumberNe: p.allOf(
      p.every(lit, reflections, { min: higher, max: p.from(0, lower) }),
      p.every(lit, lower, p.atLeast(0)),
    ),
    bkNoObj: p.eachHolds(p.rooms, mirrors),
    ceUnused: p.coveredBy(mirrors, litBy(lamps)),
    xHalfClue: p.allOf(
      p.every(dark, ...letters),
      p.every(dark, reflections, { min: p.from(0, higher), max: p.firstOf(p.from(0, lower), higher) }),
    ),
  },
});
