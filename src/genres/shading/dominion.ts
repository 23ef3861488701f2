import * as p from "../../vocabulary.js";
import { text } from "./dominion.text.js";
import { dominoRules } from "./dominoes.js";

const known = p.cellsWith(p.letters, 0, Infinity);
const areas = p.regionsOf(p.unshaded);

export const dominion = p.defineGenre({
  id: "dominion",
  text,
  layout: [p.letters, p.shadingAround(p.letters)],
  rules: {
    csGt2: dominoRules.csGt2,
    bkNoNum: p.every(areas, p.count(known), p.atLeast(1)),
    bkSepNum: p.oneRegionPerValue(areas, p.letters, known),
    csLt2: dominoRules.csLt2,
    bkPlNum: p.oneValuePerRegion(areas, p.letters, known),
    xClueShaded: p.noneOf(p.shaded, p.filled(p.letters)),
  },
});
