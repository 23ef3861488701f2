// The clues of Fractional Division: fractions, circles and black cells.
import * as p from "../../vocabulary.js";

export const LARGEST_TERM = 9999;

/** For 1 to 9 circles, which of a cell's three by three spots they take. */
const SPOTS = ["4", "08", "048", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

function pips(spots: string): p.Glyph[] {
  const size = spots.length > 5 ? 0.18 : 0.22;
  return Array.from(spots, (spot, i) => ({
    shape: "circle",
    size,
    at: [((+spot % 3) - 1) / 4, (Math.floor(+spot / 3) - 1) / 4],
    char: i ? "" : `●${spots.length}`,
  }));
}

export const circles = p.plane({
  name: "circles",
  max: SPOTS.length,
  look: { glyphs: Object.fromEntries(SPOTS.map((spots, i) => [i + 1, pips(spots)])) },
});

const above: p.Glyph = { shape: "text", size: 0.46, at: [-0.2, -0.14] };
/** A clue without a number is `Clue.unknown` or `Clue.empty`. They mean the same, but only a file tells them apart. */
export const numerators = p.numberPlane("numbers", {
  name: "numerators",
  min: p.Clue.empty,
  max: LARGEST_TERM,
  look: { glyphs: { "*": [above], [p.Clue.empty]: [{ ...above, text: "?", char: "_" }] } },
});

const slash: p.Glyph = { shape: "stroke", turn: 7, size: 0.8, weight: 0.04, at: [0.02, 0.02] };
/** Blank under a whole number. */
export const denominators = p.numberPlane("numbers", {
  name: "denominators",
  min: p.Clue.none,
  max: LARGEST_TERM,
  look: { glyphs: { "*": [slash, { shape: "text", size: 0.46, at: [0.22, 0.2] }] } },
});

const planes = [p.holes, circles, numerators, denominators];
const MIXED = "a cell holds only one of a fraction, circles and a hole, and a fraction needs its numerator";

/** A grid holds three planes at most, so the denominator is taken off its token as an ending is. */
const suffix: p.TokenSuffix = {
  read(token, scene, cell) {
    const comma = token.indexOf(",") + 1;
    const ending = token.slice(comma);
    if (comma === 0 || ending === "-1" || ending === "-2") return token.slice(0, comma || undefined);
    // No code reads an empty stem, so that refuses the token.
    if (!/^\d+$/.test(ending) || +ending > LARGEST_TERM) return "";
    scene.plane(denominators).set(cell, +ending);
    return token.slice(0, comma);
  },
  write(scene, cell) {
    const denominator = scene.plane(denominators).at(cell);
    if (scene.plane(numerators).at(cell) !== p.Clue.none) return `${denominator}`;
    if (denominator !== p.Clue.none) throw p.errorAt("cannot-write", scene, "cells", cell, MIXED);
    return "";
  },
};

const numerator = p.choice(p.decimal(numerators), p.table(numerators, "-1 -2", p.Clue.empty));
const grid = p.tokens(p.choice(p.table(p.holes, ". #"), ["d", p.alphabet(circles, "123456789", 1)], [numerator, ","]), {
  suffix,
});

/** In a URL each cell has two numbers. A second one of `Clue.unknown` makes the first a count of circles, or 0 for a hole. */
function pairAt(scene: p.Scene, cell: number): number[] {
  const [hole, count, top, bottom] = planes.map((plane) => scene.plane(plane).at(cell));
  const isClue = top !== p.Clue.none;
  if (hole + +(count > 0) + +isClue > 1 || (!isClue && bottom !== p.Clue.none))
    throw p.errorAt("cannot-write", scene, "cells", cell, MIXED);
  return hole || count ? [count, p.Clue.unknown] : [Math.max(top, p.Clue.unknown), bottom];
}

const url: p.UrlSection = {
  planes,
  read(input) {
    const { scene } = input;
    const list = p.readNumberList(input, 2 * scene.cols * scene.rows);
    const [holes, counts, tops, bottoms] = planes.map((plane) => scene.plane(plane));
    for (let cell = 0; cell < holes.length; cell++) {
      const [first, second] = [list.at(2 * cell), list.at(2 * cell + 1)];
      if (first === p.Clue.none && second === p.Clue.none) continue;
      const isClue = second !== p.Clue.unknown;
      if (isClue ? first === p.Clue.none || Math.max(first, second) > LARGEST_TERM : first < 0 || first > circles.max)
        throw p.errorAt(
          "bad-token",
          scene,
          "cells",
          cell,
          `the URL has neither a fraction up to ${LARGEST_TERM} nor 1 to 9 circles`,
        );
      if (isClue) bottoms.set(cell, second);
      (isClue ? tops : first ? counts : holes).set(cell, isClue ? first : first || 1);
    }
  },
  write: (scene) =>
    p.spellNumberList(Array.from({ length: scene.cols * scene.rows }, (_, cell) => pairAt(scene, cell)).flat()),
};

export const fractionsAndCircles: p.Layer = {
  file: p.amended(grid, { planes }),
  url,
};
