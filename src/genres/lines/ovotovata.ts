import * as p from "../../vocabulary.js";
import { firstTurn, longestRun } from "./departures.js";
import { grey, greyness, greyRoomsAndNumbers } from "./grey-rooms.js";
import { fillsBoardIfFlagged } from "./loops.js";
import { text } from "./ovotovata.text.js";
import { roomWalls } from "./room-loops.js";

const roomsWith = (cells: p.Fact<p.Mask>): p.Subject => p.where(p.rooms, p.count(cells), p.atLeast(1));
const allVisited = (rooms: p.Subject): p.Rule => p.eachHolds(rooms, p.visited);

export const ovotovata = p.defineGenre({
  id: "ovotovata",
  text,
  layout: [p.flag("f"), roomWalls, greyRoomsAndNumbers, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), p.pencilsCell()),
  rules: {
    ...p.noForks(p.steps),
    bkNoLine: allVisited(p.where(p.rooms, greyness, 1)),
    blNoNumber: p.allOf(p.every(p.rooms, longestRun, p.atMost(p.clue)), p.every(p.rooms, firstTurn, p.clue)),
    blNoHatena: p.every(roomsWith(p.except(p.clues, p.numbered)), longestRun, p.atMost(firstTurn)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    xRoomNumbers: p.oneNumberPerRoom,
    xNoLoop: p.someLine(p.steps),
    xGreyMissed: allVisited(roomsWith(p.filled(grey))),
  },
});
