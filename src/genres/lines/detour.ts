import * as p from "../../vocabulary.js";
import { text } from "./detour.text.js";
import { roomWalls } from "./room-loops.js";

export const detour = p.defineGenre({
  id: "detour",
  text,
  layout: [roomWalls, p.roomNumbers, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), p.pencilsCell()),
  rules: {
    ...p.noForks(p.steps),
    blWrongTurns: p.every(p.rooms, p.count(p.withExits(p.steps, p.Exits.turn)), p.clue),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    ceNoLine: p.coveredBy(p.allCells, p.visited),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
