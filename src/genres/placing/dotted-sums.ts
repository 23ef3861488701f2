// Black cells, each with or without a sum, and with up to four dots.
import * as p from "../../vocabulary.js";

const MOST_DOTS = 4;

const BLOCK: p.Glyph = { shape: "fill", tone: "ink" };
const sums = p.numberPlane("block numbers", {
  look: { glyphs: { "*": [BLOCK, { shape: "text", size: 0.52, at: [0, -0.1] }], [p.Clue.unknown]: [BLOCK] } },
});

const inRow = (count: number): p.Glyph[] =>
  Array.from({ length: count }, (_, i) => ({
    shape: "circle",
    size: 0.16,
    at: [0.22 * (i - (count - 1) / 2), 0.32],
    char: "•",
  }));
const look = { glyphs: { 1: inRow(1), 2: inRow(2), 3: inRow(3), 4: inRow(4) } };
export const dots = p.plane({ name: "dots", max: MOST_DOTS, look });

/** A URL has one number for both: the dots, and five times one more than the sum, if there is one. */
const KINDS = MOST_DOTS + 1;
const url = p.recoded(
  [sums, dots],
  p.anyHex,
  (both) => [both < KINDS ? p.Clue.unknown : Math.floor(both / KINDS) - 1, Math.max(both, 0) % KINDS],
  ([sum, count]) => KINDS * Math.max(sum + 1, 0) + count,
);

const sum = p.signedToken(sums);

export const dottedSums = p.layer(sums, {
  file: p.choice(".", p.table(sums, "-", p.Clue.unknown), [sum, ",", p.digits(dots, 1, 10)], sum),
  url: p.runs(url, { limit: "a URL has no place for a sum above 225268, nor for dots on a white cell" }),
});
