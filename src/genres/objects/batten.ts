import * as p from "../../vocabulary.js";
import { text } from "./batten.text.js";
import { chequered, shadesAroundSymbols, symbols } from "./checkerboards.js";
import { linesCount } from "./counts.js";

const counts = p.outsideNumbers({ sides: 2, ticked: true });

export const batten = p.defineGenre({
  id: "batten",
  text,
  layout: [symbols, p.framed(counts, { ...p.shading, gestures: shadesAroundSymbols })],
  rules: {
    shNoDiag: p.coveredBy(p.filled(symbols), chequered),
    shDiag: p.coveredBy(chequered, p.filled(symbols)),
    exShadeNe: linesCount(counts, p.shaded),
  },
});
