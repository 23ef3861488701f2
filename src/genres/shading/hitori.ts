import * as p from "../../vocabulary.js";
import { text } from "./hitori.text.js";

/** Every cell has a code, in base 36. */
const url = p.runs(
  p.choice(
    p.table(p.numbers, { ".": p.Clue.none, "@": p.Clue.unknown, "%": p.Clue.unknown }),
    p.digits(p.numbers, 1, 36),
    ["-", p.digits(p.numbers, 2, 36)],
  ),
  { skip: "", limit: "a URL has no place for a number above 1295" },
);

const noRepeats = (cells: p.Fact<p.Mask>): p.Rule => p.distinctInLines(p.both(p.unshaded, cells), p.value(p.numbers));
const zeros = p.cellsWith(p.numbers, 0);

export const hitori = p.defineGenre({
  id: "hitori",
  text,
  layout: [{ ...p.numbers, url }, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    nmDupRow: noRepeats(p.positive()),
    xZeroRepeats: p.whenAny(zeros, noRepeats(zeros)),
  },
});
