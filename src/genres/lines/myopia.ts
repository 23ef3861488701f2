import * as p from "../../vocabulary.js";
import { fillsDotsIfFlagged, noFenceForks } from "./fenced-loops.js";
import { text } from "./myopia.text.js";
import { nearestArrowRules, waysToLine } from "./nearest-fences.js";

/** A clue adds up 1, 2, 4 and 8 for its arrows up, down, left and right. */
const ARROWS: p.Glyph[] = [
  { shape: "arrow", size: 0.44, turn: 6, at: [0, -0.21] },
  { shape: "arrow", size: 0.44, turn: 2, at: [0, 0.21] },
  { shape: "arrow", size: 0.44, turn: 4, at: [-0.21, 0] },
  { shape: "arrow", size: 0.44, turn: 0, at: [0.21, 0] },
];
const glyphs: Record<string, p.Glyph[]> = { [p.Clue.unknown]: [{ shape: "text", text: "?" }] };
[..."·↑↓↕←┘┐┤→└┌├↔┴┬┼"].forEach((char, bits) => {
  const drawn = ARROWS.filter((_, way) => (bits >> way) & 1);
  glyphs[bits] = bits
    ? drawn.map((glyph, i) => ({ ...glyph, char: i ? "" : char }))
    : [{ shape: "circle", size: 0.12, char }];
});
const clues = p.numbersIn(p.numberPlane("symbols", { name: "pointers", max: 15, look: { glyphs } }));

const arrows = nearestArrowRules(clues);

export const myopia = p.defineGenre({
  id: "myopia",
  text,
  layout: [p.flag("f"), clues, p.pencilMarks(), p.fences],
  rules: {
    ...noFenceForks(),
    arNoLineSeen: arrows.allHit,
    arDistanceGt: arrows.noneNearer,
    arDistanceNe: arrows.allAsFar,
    lnDeadEnd: p.noDeadEnd(p.fenceSteps),
    lnPlLoop: p.oneLoop(p.fenceSteps),
    cxNoLine: fillsDotsIfFlagged(),
    xNoLoop: p.someLine(p.fenceSteps),
    xNoArrow: p.whenAny(p.cellsWith(clues, 0), p.every(p.cellsWith(clues, 0), waysToLine, 0)),
  },
});
