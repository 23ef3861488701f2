import * as p from "../../vocabulary.js";
import { text } from "./amibo.text.js";
import { attachedLength, evenCrossings } from "./bar-net.js";
import { barsIn, edgeCrosses, sidesWith } from "./bars.js";
import { amongClues, crossbars } from "./crossbars.js";
import { Stroke } from "./stroke-planes.js";

const circles = p.circledNumbers;
const token = p.choice(p.decimal(circles), p.table(circles, "#", p.Clue.unknown));

const bars = barsIn(crossbars);
const nets = p.regionsOf(bars.cells, bars.links);
const [attached, length] = [sidesWith(bars.along), attachedLength(bars)];

export const amibo = p.defineGenre({
  id: "amibo",
  text,
  layout: [
    { ...amongClues(circles, token, { x: Stroke.none }), url: p.digitsOrHexIn(circles).url },
    { file: edgeCrosses() },
  ],
  rules: {
    brNoLine: p.someOf(bars.cells),
    nmLineGt1: p.every(p.clues, attached, p.atMost(1)),
    lbLoop: p.noCycle(nets),
    lbLenGt: p.everyClue(length, p.atMost),
    lbNotCrossEq: bars.every(p.uncounted(p.count(evenCrossings(bars))), p.atLeast(1)),
    lbLenLt: p.everyClue(length, p.atLeast),
    nmNoLine: p.every(p.clues, attached, p.atLeast(1)),
    lbDivide: p.connected(nets),
    xLineOnClue: p.noneOf(bars.cells, p.clues),
  },
});
