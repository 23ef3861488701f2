import * as p from "../../vocabulary.js";
import { text } from "./onsen.text.js";
import { everyRoomHas, roomWalls } from "./room-loops.js";
import { noReturn, visits, wholeLines as loops } from "./visits.js";

const unnumberedLoops = p.where(loops, p.count(p.numbered), 0);

export const onsen = p.defineGenre({
  id: "onsen",
  text,
  layout: [roomWalls, p.circledNumbers, p.lines],
  rules: {
    ...p.noForks(p.steps),
    lpNumGt2: p.atMostOneIn(loops, p.clues),
    blPassTwice: noReturn(),
    blLineNe: p.every(visits, p.size, p.ofRegion(loops, p.clue)),
    bkNoLine: everyRoomHas(p.visited),
    lpNoNum: p.eachHolds(loops, p.clues),
    blLineDiff: p.every(visits, p.size, p.atLeast(p.ofRegion(unnumberedLoops, p.largestMet(visits)))),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnIsolate: p.coveredBy(p.clues, p.visited),
  },
});
