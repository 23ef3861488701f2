import * as p from "../../vocabulary.js";
import { cluesAmongPieces, nearestArrowRules, waysToShade } from "./nearest-pieces.js";
import { text } from "./pentopia.text.js";
import { noCornerShared } from "./piece-corners.js";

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

const blocks = p.regionsOf(p.shaded);
const pieces = p.bankRules(blocks);
const arrows = nearestArrowRules(clues);
const arrowless = p.cellsWith(clues, 0);

export const pentopia = p.defineGenre({
  id: "pentopia",
  text,
  layout: cluesAmongPieces(clues),
  aids: [p.showsUsedPieces(blocks)],
  rules: {
    csOnArrow: p.whenFlag("t", p.noneOf(p.shaded, p.filled(clues)), false),
    bankGt: pieces.noSurplus,
    shDiag: noCornerShared(blocks),
    arDistanceGt: arrows.noneNearer,
    arDistanceNe: arrows.allAsFar,
    arNoShade: arrows.allHit,
    bankInvalid: pieces.noStranger,
    xNoArrow: p.whenAny(arrowless, p.every(arrowless, waysToShade, 0)),
  },
});
