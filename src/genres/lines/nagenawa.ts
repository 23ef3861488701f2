import * as p from "../../vocabulary.js";
import { text } from "./nagenawa.text.js";
import { noTee, onlyRectangles } from "./rectangular-loops.js";

export const nagenawa = p.defineGenre({
  id: "nagenawa",
  text,
  layout: [p.roomGrid, p.roomNumbers, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), p.pencilsCell()),
  rules: {
    brNoLine: p.someLine(p.steps),
    bkLineGt: p.every(p.rooms, p.count(p.visited), p.atMost(p.clue)),
    lnBranch: noTee,
    lnDeadEnd: p.noDeadEnd(p.steps),
    bkLineLt: p.every(p.rooms, p.count(p.visited), p.atLeast(p.clue)),
    lnNotRect: onlyRectangles(),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
