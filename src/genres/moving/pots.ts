// Yosenabe's clues: circles, and pots with their sums.
import * as p from "../../vocabulary.js";

const circles = p.circledNumbers;
export const potPlane = p.cellPlane("pots", "grey cells", "clue", 1);
/** In a corner, so that a circle can come to rest beside it. */
export const sums = p.numberPlane("numbers", {
  name: "sums",
  look: { glyphs: { "*": [{ shape: "text", size: 0.4, at: [-0.27, -0.27] }] } },
});

/** pzprjs leaves a question mark for a sum out of its files, but reads it as -2. */
const content = p.choice(["o", p.choice(p.implied(circles, p.Clue.unknown), p.decimal(circles))], p.signedToken(sums));
const inUrl = p.choice(
  p.shortHex(circles),
  p.table(sums, "h", p.Clue.unknown),
  ["i", p.digits(sums)],
  ["g", p.digits(sums, 2)],
);

export const potClues: p.Layer = {
  file: p.choice(".", content, [p.table(potPlane, "i", 1), p.choice("", content, ".")]),
  url: p.inTurn(
    p.urlPacked(potPlane),
    p.runs(inUrl, { skip: "j", limit: "a URL has no place for a number above 255, nor for a circle on a sum" }),
  ),
};
