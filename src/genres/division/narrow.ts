import * as p from "../../vocabulary.js";
import { text } from "./narrow.text.js";
import { oneClueEach } from "./rectangles.js";
import { linksInSquare, squareStarts } from "./small-squares.js";
import { cluesThenHoles, framedBorders } from "./wall-counts.js";

const cross = (turn: number, char: string): p.Glyph[] => [{ shape: "cross", size: 0.45, weight: 0.06, turn, char }];
const glyphs: p.Look["glyphs"] = {
  1: [{ shape: "circle", tone: "paper", size: 0.6 }],
  2: cross(1, "+"),
  3: cross(0, "×"),
  4: [{ shape: "square", tone: "paper", size: 0.46, turn: 1, char: "◇" }],
};
const symbols = p.plane({ name: "symbols", max: 4, look: { glyphs } });
const clues = p.filled(symbols);

const cells = p.not(p.holeCells);
const areas = p.areas({ cells, whole: [p.count(clues), 1] });
const { bkNoNum, bkNumGe2 } = oneClueEach(areas, clues);
const joined = p.both(p.soFar(p.ruledOutAcross(p.borders)), p.linksWithin(cells));
const named = p.reaching(areas, p.count(clues), 1);
const symbol = p.commonValue(symbols, clues);

export const narrow = p.defineGenre({
  id: "narrow",
  text,
  layout: [cluesThenHoles(p.table(symbols, "1 2 3 4", 1), p.runs(p.alphabet(symbols, "1234", 1))), framedBorders],
  rules: {
    nmSame2x2: p.allOf(...[1, 2, 3, 4].map((value) => p.no2x2(p.cellsOf(p.where(named, symbol, value))))),
    bkSameShape: p.distinct(p.where(p.finished(areas), p.count(clues), 1), symbol, p.shape),
    bkNoNum,
    bkRect: p.every(areas, p.gaps, p.atLeast(1)),
    bkNumGe2,
    // pzprjs goes by the "no wall" marks here. Any wall that ends in the open breaks an earlier rule.
    bdDeadEnd: p.every(squareStarts, linksInSquare(joined), p.otherThan(3)),
    xSymbolOnBlock: p.coveredBy(clues, cells),
  },
});
