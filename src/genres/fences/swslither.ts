import * as p from "../../vocabulary.js";
import { fencedIn, fencedLoopRules, fillsDotsIfFlagged, sidesAsNumbered } from "./fenced-loops.js";
import { text } from "./swslither.text.js";

const [SHEEP, WOLF] = [5, 6];
const animal = (tone: "paper" | "ink", letter: string): p.Glyph[] => [
  { shape: "circle", tone, size: 0.7 },
  { shape: "text", text: letter, tone: tone === "ink" ? "paper" : "ink", size: 0.46 },
];
const glyphs: p.Look["glyphs"] = {
  "*": [{ shape: "text" }],
  [SHEEP]: animal("paper", "S"),
  [WOLF]: animal("ink", "W"),
};
const clues = p.digitsIn(p.numberPlane("numbers", { look: { glyphs } }));

export const swslither = p.defineGenre({
  id: "swslither",
  text,
  layout: [p.flag("f"), clues, p.since(1, p.pencilMarks()), p.fences],
  rules: {
    ...fencedLoopRules({ nmLineNe: sidesAsNumbered() }),
    cxNoLine: fillsDotsIfFlagged(),
    nmOutside: p.every(p.cellsWith(clues, SHEEP), fencedIn, 1),
    nmInside: p.every(p.cellsWith(clues, WOLF), fencedIn, 0),
    xNumberRange: p.noneOf(p.cellsWith(clues, WOLF + 1, Infinity)),
  },
});
