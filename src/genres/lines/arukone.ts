import * as p from "../../vocabulary.js";
import { text } from "./arukone.text.js";
import { namedLine } from "./named-line.js";
import { equalEndsRules } from "./paired-clues.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const letters: p.Layer = {
  file: p.choice(".", p.table(p.letters, "-", p.Clue.unknown), p.alphabet(p.letters, LETTERS, 1)),
  url: p.letters.url,
};

export const arukone = p.defineGenre({
  id: "arukone",
  text,
  layout: [namedLine({ passallcell: "", dontpassallcell: "e" }), letters, p.linesBetweenClues],
  rules: {
    ...equalEndsRules(p.letters),
    ceNoLine: p.whenFlag("e", p.coveredBy(p.allCells, p.visited), false),
  },
});
