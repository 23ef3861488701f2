import * as p from "../../vocabulary.js";
import { text } from "./gokigen.text.js";
import { slashesEverywhere } from "./slashes.js";

const slashes = slashesEverywhere();
const lines = p.diagonals(slashes);

export const gokigen = p.defineGenre({
  id: "gokigen",
  text,
  urlOnlyFlags: "cd",
  layout: [p.cornerNumbers, slashes],
  rules: {
    slLoop: p.noRing(lines),
    crConnSlNe: p.everyClue(p.segmentsAt(lines)),
    ceNoSlash: p.coveredBy(p.allCells, p.filled(slashes)),
  },
});
