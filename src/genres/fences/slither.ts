import * as p from "../../vocabulary.js";
import { fencedLoopRules, fillsDotsIfFlagged, sidesAsNumbered } from "./fenced-loops.js";
import { text } from "./slither.text.js";

export const slither = p.defineGenre({
  id: "slither",
  aliases: ["slitherlink"],
  text,
  layout: [p.flag("f"), p.smallNumbers, p.since(1, p.pencilMarks()), p.fences],
  rules: {
    ...fencedLoopRules({ nmLineNe: sidesAsNumbered() }),
    cxNoLine: fillsDotsIfFlagged(),
    xNumberRange: p.noneOf(p.cellsWith(p.numbers, 5, Infinity)),
  },
});
