import * as p from "../../vocabulary.js";
import { text } from "./lightshadow.text.js";
import { blackClues, tonedNumbers } from "./toned-numbers.js";
import { bothTones, forAreasOf, markedLight } from "./two-tones.js";

const givenDark = p.both(p.clues, p.filled(blackClues));
const dark = p.either(p.shaded, givenDark);
const light = p.except(p.either(markedLight, p.clues), dark);
const inBoth = forAreasOf(dark, light);
const number = p.from(1, p.clue);

export const lightshadow = p.defineGenre({
  id: "lightshadow",
  text,
  layout: [tonedNumbers, bothTones(p.shadingAround(p.numbers))],
  gestures: p.shades({ undotted: p.clues }),
  rules: {
    bkNumGe2: inBoth((areas) => p.atMostOneIn(areas, p.clues)),
    bkSizeGt: inBoth((areas) => p.every(areas, p.size, p.atMost(number))),
    bkSizeLt: inBoth((areas) => p.every(areas, p.size, p.atLeast(number))),
    bkNoNum: inBoth((areas) => p.eachHolds(areas, p.clues)),
    ceEmpty: p.coveredBy(p.not(light), dark),
    xClueChanged: p.noneOf(p.shaded, p.except(p.clues, givenDark)),
    xNumberRange: p.noZero(p.numbers),
  },
});
