import * as p from "../../vocabulary.js";
import { text } from "./retsurin.text.js";
import { cluesStayBare, shadedLoopRules } from "./shaded-loop.js";

const [inRow, inColumn] = [p.rowsOf(p.allCells), p.columnsOf(p.allCells)].map((lines) =>
  p.uncounted(p.ofRegion(lines, p.count(p.shaded))),
);

export const retsurin = p.defineGenre({
  id: "retsurin",
  text,
  layout: [p.flag("o"), p.flag("b"), p.numbers, p.shadingAround(p.numbers), p.linesAmongShading],
  bareAnswer: "directions",
  rules: {
    ...shadedLoopRules(p.not(p.clues), {
      nmShadeEq: p.every(p.where(p.numbered, inRow, p.clue), inColumn, p.otherThan(p.clue)),
      nmShadeNe: p.every(p.where(p.numbered, inRow, p.otherThan(p.clue)), inColumn, p.clue),
    }),
    ...cluesStayBare(),
    xNoLoop: p.someLine(p.steps),
  },
});
