import * as p from "../../vocabulary.js";
import { text } from "./statuepark.text.js";

const circles = p.pearls();
const [white, black] = [p.cellsWith(circles, 1), p.cellsWith(circles, 2)];

/** A URL with no circles may go straight to its bank. */
const url: p.UrlSection = { ...circles.url, read: (input) => input.peek() !== "/" && circles.url.read(input) };

const PRESETS = {
  p: "337k 15v 24as 24bo 23fg 337i 23rg 334u 335s 33bk 24bk 337o",
  t: "14u 23bg 22u 23f 23eg",
  d: "14u 14u 23bg 23bg 22u 22u 23f 23f 23eg 23eg",
  z: "",
};
const [bank, bankEnd] = p.bank(PRESETS, "p");
const pieces = p.bankRules(p.regionsOf(p.shaded));

export const statuepark = p.defineGenre({
  id: "statuepark",
  text,
  layout: [bank, { ...circles, url }, p.shadingAround(white), bankEnd],
  rules: {
    circleShade: p.noneOf(p.shaded, white),
    cuDivide: p.connected(p.unshaded),
    bankGt: pieces.noSurplus,
    bankInvalid: pieces.noStranger,
    circleUnshade: p.coveredBy(black, p.shaded),
    bankLt: pieces.noneLeft,
  },
});
