// Areas of one height each, and the contour lines between them.
import * as p from "../../vocabulary.js";
import { edgeSides, linksBy, type EdgeSide } from "./edge-clues.js";
import { equalAcross, joinedForGood, undrawn } from "./numbered-areas.js";
import { linksInSquare, squareStarts } from "./small-squares.js";

const HIGHEST = 99;

/** A given line: with a number n, it runs between the heights n and n + 1. */
export const contours = /* @__PURE__ */ ((): p.Plane => {
  const line: p.Glyph = { shape: "stroke", turn: 2 };
  const labelled = (height: number): p.Glyph[] => [
    { ...line, char: "" },
    { shape: "circle", tone: "paper", size: 0.54, char: "" },
    { shape: "text", text: `${height}.5`, size: 0.3 },
  ];
  const glyphs = Object.fromEntries(Array.from({ length: HIGHEST }, (_, height) => [height, labelled(height)]));
  const look = { glyphs: { ...glyphs, [p.Clue.unknown]: [line] } };
  return p.numberPlane("numbers", { name: "contours", on: "edges", max: HIGHEST - 1, look });
})();

const sides = edgeSides(contours);

export const heights = p.cluesOrEntries(p.numbers);
export const written = p.numberedIn(heights);

export const lineFree = p.except(
  undrawn,
  linksBy(sides, ({ clued }) => clued),
);
const level = equalAcross(heights, lineFree);
/** A line need not be drawn between different numbers. */
const joins = p.openJoins(level, p.either(level, p.except(lineFree, p.linksWithin(p.soFar(written)))), {
  neverParted: joinedForGood(heights, lineFree),
});

export const terraces = p.regionsOf(p.allCells, joins);
export const unmixed = p.where(terraces, p.spread(heights, written), 0);

/** Those that have a height. As in pzprjs, one with nothing but question marks is as high as it is large. */
export const surveyed = p.where(unmixed, p.count(p.filled(heights)), p.atLeast(1));
export const height = p.firstOf(p.commonValue(heights, written), p.finalSize);

/** Neighbours differ in height by one. */
export const oneStepApart = p.oneApart(height);

/** Of the four edges inside a square of cells, at least two have no line. */
export const noBranchingLine = p.every(squareStarts, linksInSquare(joins), p.atLeast(2));

/** pzprjs overlooks a number that follows a question mark, unless the cell beyond it has a height written. */
const overlooked = ({ offset }: EdgeSide): p.Fact<p.Mask> => p.except(p.questionMarks, p.beside(written, ...offset));

/** The heights on both sides of a numbered line are its number or the next: where pzprjs tests that, or elsewhere. */
export function linesLieBetween(isOverlooked: boolean): p.Rule {
  const here = p.ofRegion(surveyed, height);
  const rules = sides.flatMap((side) => {
    const { clued, clue, beyond, marking } = side;
    const skipped = p.either(overlooked(side), inOneGroup(side));
    const cells = isOverlooked ? p.both(clued, overlooked(side)) : p.except(clued, skipped);
    return [here, beyond(here)].map((amount) => p.every(cells, marking(amount), { min: clue, max: p.sum(clue, 1) }));
  });
  return p.allOf(...rules);
}

const groups = p.regionsOf(p.soFar(written), level);

/** Equal numbers that are joined around the line. `bdUnused` is their code. */
function inOneGroup({ offset: [dx] }: EdgeSide): p.Fact<p.Mask> {
  return p.leaving(p.insideOne(groups, p.linksWithin(p.allCells)), dx ? p.Direction.right : p.Direction.down);
}

/** As far as a click or a key goes: no height is further above the lowest clue than the board is long. */
export const highestHeight = p.fact((scene) => {
  let lowest = HIGHEST;
  for (const clues of [scene.plane(contours), scene.plane(p.numbers)]) {
    for (let i = 0; i < clues.length; i++) if (clues.at(i) >= 0) lowest = Math.min(lowest, clues.at(i));
  }
  return Math.min(lowest + Math.max(scene.cols, scene.rows) - 1, HIGHEST);
});
