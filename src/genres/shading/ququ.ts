import * as p from "../../vocabulary.js";
import { quarterAreas, quarterClues, quarterNumber, touchesTwin, withAnyQuarter } from "./quarter-areas.js";
import { text } from "./ququ.text.js";

const numbers = p.quarterNumbers.planes;
const shaded = p.quarterShading.planes.map((plane) => p.marked(plane, p.Mark.drawn));
const islands = quarterAreas(shaded.map(p.not));

export const ququ = p.defineGenre({
  id: "ququ",
  text,
  layout: [p.quarterNumbers, p.quarterShading],
  rules: {
    bkNoNum: p.every(islands, quarterClues, p.atLeast(1)),
    bsSameShape: p.every(quarterAreas(shaded), touchesTwin, 0),
    bkNumGe2: p.every(islands, quarterClues, p.atMost(1)),
    bkSizeNe: p.every(islands, p.size, quarterNumber),
    xClueShaded: p.noneOf(withAnyQuarter(numbers.map((plane, i) => p.both(p.filled(plane), shaded[i])))),
    xNumberRange: p.noneOf(withAnyQuarter(numbers.map((plane) => p.cellsWith(plane, 0)))),
  },
});
