import * as p from "../../vocabulary.js";
import { clues, cluesAmongShading, colours } from "./country-clues.js";
import { text } from "./interbd.text.js";

const countries = p.regionsOf(p.unshaded);
const coloured = p.both(p.filled(colours), p.unshaded);
const openSides = p.neighbours(p.unshaded);

export const interbd = p.defineGenre({
  id: "interbd",
  text,
  layout: [cluesAmongShading],
  rules: {
    nmShadeGt: p.everyClue(p.neighbours(p.shaded), p.atMost),
    bkNoColor: p.eachHolds(countries, coloured),
    shSurrounded: p.every(p.shaded, openSides, p.atLeast(2)),
    bkSepColor: p.oneRegionPerValue(countries, colours, coloured),
    bkPlColor: p.oneValuePerRegion(countries, colours, coloured),
    nmShadeLt: p.everyClue(p.neighbours(p.shaded), p.atLeast),
    shNoDivide: p.every(p.where(p.shaded, openSides, p.atLeast(2)), p.regionsNear(countries), p.atLeast(2)),
    xClueShaded: p.noneOf(p.shaded, clues),
  },
});
