import * as p from "../../vocabulary.js";
import { text } from "./bosnianroad.text.js";
import { meetingOnlyAtCorners } from "./diagonal-neighbours.js";

const grey: p.Glyph = { shape: "fill", tone: "grey", char: "■" };
const look: p.Look = { glyphs: { "*": [{ ...grey, char: "" }, { shape: "text" }], [p.Clue.unknown]: [grey] } };

/** In pzprjs a right press on an edge puts a cross there, which no file keeps, and no dot. */
const pressOnEdge: p.Gestures = {
  planes: [],
  stroke: (hand) => void (hand.isSpent = hand.edgeAtEnd(true, false) >= 0),
};

const roads = p.regionsOf(p.shaded);

export const bosnianroad = p.defineGenre({
  id: "bosnianroad",
  text,
  layout: [p.digitsIn(p.numberPlane("numbers", { look })), p.shadingAround(p.numbers)],
  gestures: p.firstGesture(p.withButton("right", pressOnEdge), p.shades({ undotted: p.clues })),
  rules: {
    brNoShade: p.someOf(p.shaded),
    // A 2×2 square on its own is the smallest loop.
    cs2x2: p.no2x2(p.cellsOf(p.where(roads, p.size, p.atLeast(5)))),
    shBranch: p.every(p.shaded, p.neighbours(p.shaded), p.atMost(2)),
    shDeadEnd: p.every(p.shaded, p.neighbours(p.shaded), p.atLeast(2)),
    csDivide: p.connected(roads),
    shDiag: p.noneOf(meetingOnlyAtCorners(p.shaded)),
    anShadeNe: p.everyClue(p.around(p.except(p.shaded, p.clues))),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
