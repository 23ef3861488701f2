import * as p from "../../vocabulary.js";
import { text } from "./creek.text.js";

/** The oldest URLs have a character for every corner. */
const oldUrl = p.runs(p.choice(p.digits(p.cornerNumbers, 1, 5), "."), { skip: "" });
const numbers = { ...p.cornerNumbers, url: p.byUrlFlag(p.cornerNumbers.url, { d: oldUrl }) };

export const creek = p.defineGenre({
  id: "creek",
  text,
  urlOnlyFlags: "cd",
  layout: [numbers, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    crShadeGt: p.everyClue(p.cellsAtCorner(p.shaded), p.atMost),
    cuDivide: p.connected(p.unshaded),
    crShadeLt: p.everyClue(p.cellsAtCorner(p.shaded), p.atLeast),
  },
});
