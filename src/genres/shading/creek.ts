import * as p from "../../vocabulary.js";
import { text } from "./creek.text.js";

export const creek = p.defineGenre({
  id: "creek",
  text,
  urlOnlyFlags: "cd",
  layout: [p.cornerNumbers, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    crShadeGt: p.everyClue(p.cellsAtCorner(p.shaded), p.atMost),
    cuDivide: p.connected(p.unshaded),
    crShadeLt: p.everyClue(p.cellsAtCorner(p.shaded), p.atLeast),
  },
});
