import * as p from "../../vocabulary.js";
import { text } from "./patchwork.text.js";
import { patchStrokes } from "./tile-strokes.js";

const grey: p.Glyph = { shape: "fill", tone: "grey", char: "" };
const glyphs: p.Look["glyphs"] = { "*": [grey, { shape: "text" }], [p.Clue.unknown]: [{ ...grey, char: "?" }] };
const numbers = p.numbersIn(p.numberPlane("numbers", { look: { glyphs } }));

const areas = p.areas();
const noneAcrossDrawnWall = (cells: p.Fact<p.Mask>): p.Rule =>
  p.noNeighbours(p.both(p.drawnAcross(p.borders), p.linksWithin(p.except(cells, p.clues))));

export const patchwork = p.defineGenre({
  id: "patchwork",
  text,
  layout: [p.oneGrid(numbers), p.borders],
  gestures: patchStrokes(),
  rules: {
    cbShade: noneAcrossDrawnWall(p.shaded),
    bkShadeNe: p.everyClue(p.ofRegion(p.squaresAmong(areas), p.count(p.shaded))),
    cbUnshade: noneAcrossDrawnWall(p.unshaded),
    bkNotSquare: p.allSquares(areas),
    bdDeadEnd: p.noDanglingWall(),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
