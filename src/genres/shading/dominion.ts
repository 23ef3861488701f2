import * as p from "../../vocabulary.js";
import { text } from "./dominion.text.js";

const known = p.numberedIn(p.letters);
const areas = p.regionsOf(p.unshaded);

export const dominion = p.defineGenre({
  id: "dominion",
  text,
  layout: [p.letters, p.shadingAround(p.letters)],
  rules: {
    csGt2: p.dominoes.csGt2,
    bkNoNum: p.eachHolds(areas, known),
    bkSepNum: p.oneRegionPerValue(areas, p.letters, known),
    csLt2: p.dominoes.csLt2,
    bkPlNum: p.oneValuePerRegion(areas, p.letters, known),
    xClueShaded: p.noneOf(p.shaded, p.filled(p.letters)),
  },
});
