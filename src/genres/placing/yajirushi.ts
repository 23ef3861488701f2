import * as p from "../../vocabulary.js";
import { arrowsIn, drawnArrows, givenArrows, sparseDirections } from "./arrow-signs.js";
import { facing, spacedPairs } from "./facing-arrows.js";
import { entries, values } from "./latin.js";
import { cluesKept, withPencil } from "./sparse.js";
import { text } from "./yajirushi.text.js";

const blocks = p.questionMarks;
const given = givenArrows({ [p.Clue.unknown]: [{ shape: "fill", tone: "ink" }] });
const url = p.choice(p.table(given, ".", p.Clue.unknown), p.takingInBlanks(given, ["1234", "6789", "bcde"], 1));

const pairs = facing(arrowsIn(values), blocks);

export const yajirushi = p.defineGenre({
  id: "yajirushi",
  text,
  layout: [{ ...sparseDirections(given), url }, withPencil(drawnArrows({ empty: "+", highestGiven: 4 }))],
  choices: { entries: p.numbersUpTo(4) },
  rules: {
    ...spacedPairs(pairs),
    cuNotPointed: p.noneOf(pairs.unseen),
    xClueChanged: p.allOf(cluesKept(p.numbered), p.noneOf(arrowsIn(entries), blocks)),
  },
});
