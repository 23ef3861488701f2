import * as p from "../../vocabulary.js";
import { onRings } from "./slash-rings.js";
import { slashesEverywhere } from "./slashes.js";
import { text } from "./wagiri.text.js";

const [RING, CUT] = [1, 2];
// Near the top of the cell, where neither diagonal runs.
const look: p.Look = { glyphs: { "*": [{ shape: "text", size: 0.34, at: [0, -0.3] }] } };
const signs = p.numberPlane("letters", { name: "signs", max: CUT, labels: "0輪切", look });

const slashes = slashesEverywhere();
const [drawn, rings] = [p.filled(slashes), onRings(slashes, p.cellsWith(signs, RING, CUT))];

export const wagiri = p.defineGenre({
  id: "wagiri",
  text,
  layout: [p.cornerNumbers, p.digitsIn(signs), slashes],
  rules: {
    slLoopGiri: p.noneOf(p.cellsWith(signs, CUT), rings),
    crConnSlNe: p.everyClue(p.segmentsAt(p.diagonals(slashes))),
    slNotLoopWa: p.coveredBy(p.both(p.cellsWith(signs, RING), drawn), rings),
    ceNoSlash: p.coveredBy(p.allCells, drawn),
  },
});
