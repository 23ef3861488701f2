import * as p from "../../vocabulary.js";
import { atMostOneIsland } from "./islands.js";
import { text } from "./martini.text.js";

/** Among the numbers, 0 is a black circle and a question mark an empty white one. */
const BLACK = 0;

const circle: p.Glyph = { shape: "circle", tone: "paper", size: 0.7 };
const look: p.Look = {
  glyphs: {
    "*": [circle, { shape: "text", tone: "ink", size: 0.5 }],
    [p.Clue.unknown]: [circle],
    // A white rim keeps it visible on a shaded cell.
    [BLACK]: [
      { ...circle, char: "" },
      { ...circle, tone: "ink", size: 0.6 },
    ],
  },
};
const circles = p.numbersIn(p.numberPlane("circled numbers", { look }));

const black = p.cellsWith(circles, BLACK);
const white = p.except(p.clues, black);
const counting = p.positive(circles);
const circlesInArea = p.ofRegion(p.regionsOf(p.unshaded), p.count(white));

export const martini = p.defineGenre({
  id: "martini",
  text,
  layout: [p.wallsSince(1), circles, p.shadingAround(white)],
  gestures: p.shades({ undotted: black }),
  rules: {
    circleShade: p.noneOf(p.shaded, white),
    cbShade: p.noPairAcrossWall(p.shaded),
    circleUnshade: p.coveredBy(black, p.shaded),
    bkSizeLt: p.everyClue(circlesInArea, p.atLeast, counting),
    bkShadeDivide: atMostOneIsland,
    bkSizeGt: p.everyClue(circlesInArea, p.atMost, counting),
    csDivide: p.connected(p.chainsOf(p.shaded)),
  },
});
