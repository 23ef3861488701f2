import * as p from "../../vocabulary.js";
import { text } from "./country.text.js";
import { enteredOnceAtMost, everyRoomHas, roomWalls } from "./room-loops.js";

const mayMissRooms = p.since(1, p.flag("e", { line: "country_empty", orBlankLine: true }));
const zeros = p.cellsWith(p.numbers, 0);

export const country = p.defineGenre({
  id: "country",
  text,
  layout: [mayMissRooms, roomWalls, p.roomNumbers, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), p.pencilsCell()),
  rules: {
    ...p.noForks(p.steps),
    bkPassTwice: enteredOnceAtMost(),
    bkLineNe: p.every(p.rooms, p.count(p.visited), p.from(1, p.clue)),
    bkNoLine: p.whenFlag("e", everyRoomHas(p.visited), false),
    cbNoLine: p.noPairAcrossWall(p.not(p.visited)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    xZeroVisited: p.whenAny(zeros, p.noneOf(p.visited, p.meeting(p.rooms, zeros))),
    xRoomNumbers: p.oneNumberPerRoom,
    xNoLoop: p.someLine(p.steps),
  },
});
