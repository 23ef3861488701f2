import * as p from "../../vocabulary.js";
import { text } from "./gokigen.text.js";

const slash = (turn: number): p.Glyph[] => [{ shape: "stroke", turn, size: Math.SQRT2 }];
const plane = p.plane({ name: "slashes", role: "answer", max: 2, look: { glyphs: { 1: slash(1), 2: slash(3) } } });
const slashes = p.symbols(plane, p.table(plane, ". 1 2"), { 1: 1, 2: 2, "╲": 1, "╱": 2, "\\": 1, "/": 2 });

const lines = p.diagonals(plane);

export const gokigen = p.defineGenre({
  id: "gokigen",
  text,
  urlOnlyFlags: "cd",
  layout: [p.cornerNumbers, slashes],
  rules: {
    slLoop: p.noRing(lines),
    crConnSlNe: p.everyClue(p.segmentsAt(lines)),
    ceNoSlash: p.coveredBy(p.allCells, p.filled(plane)),
  },
});
