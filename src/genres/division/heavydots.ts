import * as p from "../../vocabulary.js";
import { text } from "./heavydots.text.js";
import { wallsAndFrame } from "./walls-at-corners.js";

const [BLACK, WHITE] = [1, 2];
const dot = (tone: "ink" | "paper"): p.Glyph[] => [{ shape: "circle", tone, size: 0.34 }];
const look: p.Look = { glyphs: { [BLACK]: dot("ink"), [WHITE]: dot("paper") } };
const dots = p.plane({ name: "dots", on: "corners", max: WHITE, look });
const dotLayer: p.Layer = {
  file: p.choice(p.table(dots, ". 3 4"), "-1"),
  url: p.urlPacked(dots, { base: 3, places: ({ cols, rows }) => [(cols + 1) * (rows + 1), (corner) => corner] }),
};

const [black, white] = [p.cellsWith(dots, BLACK), p.cellsWith(dots, WHITE)];
const nextToDots = p.except(p.withNeighbours(p.filled(dots), 1, 4), p.filled(dots));
const lineCount = p.linksAt(wallsAndFrame);
const blocks = p.areas();

/** The cells of the 2×2 squares that lie in one block, even if a wall dangles into them. */
const inSquares = p.inSquaresOf(p.insideOne(blocks, p.linksWithin(p.allCells)));

export const heavydots = p.defineGenre({
  id: "heavydots",
  text,
  layout: [p.numbers, dotLayer, p.borders],
  rules: {
    bdCrossExBP: p.every(black, lineCount, p.atMost(3)),
    bdCrossNearBP: p.every(nextToDots, lineCount, p.atMost(2)),
    bdCrossUnderWhite: p.every(white, lineCount, p.atLeast(4)),
    bdCrossUnder: p.every(black, lineCount, p.atLeast(3)),
    bkSizeNe: p.every(blocks, p.size, p.from(1, p.clue)),
    bkNumGe2: p.atMostOneIn(blocks, p.clues),
    bk2x2: p.noneOf(inSquares),
    xNumberRange: p.noZero(p.numbers),
  },
});
