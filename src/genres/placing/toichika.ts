import * as p from "../../vocabulary.js";
import { arrowsIn, drawnArrows, givenArrows, sparseDirections } from "./arrow-signs.js";
import { distantCouples } from "./couples.js";
import { facing } from "./facing-arrows.js";
import { values } from "./latin.js";
import { cluesKept, withPencil } from "./sparse.js";
import { text } from "./toichika.text.js";

/** As in pzprjs, a question mark is an arrow that points nowhere. */
const arrows = p.either(arrowsIn(values), p.questionMarks);
const { couples, alone } = facing(arrows, p.questionMarks);

export const toichika = p.defineGenre({
  id: "toichika",
  text,
  layout: [p.roomGrid, sparseDirections(givenArrows()), withPencil(drawnArrows({ empty: "+", highestGiven: 4 }))],
  choices: { entries: p.numbersUpTo(4) },
  rules: { ...distantCouples(arrows, couples, { arAlone: p.noneOf(alone) }), xClueChanged: cluesKept() },
});
