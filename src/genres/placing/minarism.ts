import * as p from "../../vocabulary.js";
import { edgeNumbers, edgeRuns, edgesGive, noneAcross } from "./edge-numbers.js";
import { noRepeatInLines, positive, withinSide } from "./latin.js";
import { text } from "./minarism.text.js";

const [LESS, GREATER] = [1, 2];

const arrow = (turn: number, char: string): p.Glyph[] => [{ shape: "arrow", turn, size: 0.4, weight: 0.05, char }];
const look = { glyphs: { [LESS]: arrow(4, "<^"), [GREATER]: arrow(0, ">v") } };
/** How the left or upper cell compares with the other. */
const signs = p.plane({ name: "signs", on: "edges", max: GREATER, frame: false, look });
const clues = {
  // A plain 0 is an edge without a clue.
  file: p.choice(
    "0",
    p.table(signs, "a b", LESS),
    p.table(edgeNumbers, { ".": p.Clue.unknown, "00": 0 }),
    p.decimal(edgeNumbers),
  ),
  url: edgeRuns(p.choice(p.alphabet(signs, "gh", LESS), p.shortHex(edgeNumbers)), "i"),
};
const entries = p.entries();

const numbered = positive(entries);
const holds = (sign: number, test: (a: p.Column, b: p.Column) => p.Column): p.Rule =>
  noneAcross(p.both(p.linksWith(signs, sign), p.linksWithin(numbered)), entries, (a, b) => test(a, b).equals(0));

export const minarism = p.defineGenre({
  id: "minarism",
  text,
  layout: [clues, entries],
  rules: {
    nmDupRow: noRepeatInLines(entries),
    nmSubNe: edgesGive(entries, numbered, (a, b) => a.max(b).minus(a.min(b))),
    nmIneqNe: p.allOf(
      holds(LESS, (a, b) => a.below(b)),
      holds(GREATER, (a, b) => a.above(b)),
    ),
    ceNoNum: p.coveredBy(p.allCells, p.filled(entries)),
    xNumberRange: withinSide(entries),
  },
});
