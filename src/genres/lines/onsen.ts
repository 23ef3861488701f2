import * as p from "../../vocabulary.js";
import { noForks } from "./loops.js";
import { text } from "./onsen.text.js";
import { everyRoomHas, roomWalls } from "./room-loops.js";
import { largestPart, noReturn, visits, wholeLines as loops } from "./visits.js";

const unnumberedLoops = p.where(loops, p.count(p.numbered), 0);

export const onsen = p.defineGenre({
  id: "onsen",
  text,
  layout: [roomWalls, p.circledNumbers, p.lines],
  rules: {
    ...noForks(),
    lpNumGt2: p.every(loops, p.count(p.clues), p.atMost(1)),
    blPassTwice: noReturn(),
    blLineNe: p.every(visits, p.size, p.ofRegion(loops, p.clue)),
    bkNoLine: everyRoomHas(p.visited),
    lpNoNum: p.every(loops, p.count(p.clues), p.atLeast(1)),
    blLineDiff: p.every(visits, p.size, p.atLeast(p.ofRegion(unnumberedLoops, largestPart(loops, visits)))),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnIsolate: p.coveredBy(p.clues, p.visited),
  },
});
