import * as p from "../../vocabulary.js";
import { text } from "./maxi.text.js";
import { roomWalls, wallsBetween, whenWallsDangle } from "./room-loops.js";
import { visits, visitsBetween } from "./visits.js";

const lackingSteps = p.not(p.withExits(p.steps, p.Exits.through));
const filledRooms = p.where(p.rooms, p.count(lackingSteps), 0);
const noneTooLong = (some: p.Fact<p.Regions>): p.Rule => p.every(some, p.size, p.atMost(p.ofRegion(p.rooms, p.clue)));

export const maxi = p.defineGenre({
  id: "maxi",
  text,
  layout: [roomWalls, p.roomNumbers, p.lines, p.pencilMarks()],
  rules: {
    ...p.noForks(p.steps),
    blLineShort: p.every(filledRooms, p.largestMet(visits), p.atLeast(p.clue)),
    blLineLong: noneTooLong(visits),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    ceNoLine: p.coveredBy(p.allCells, p.visited),
    xRoomNumbers: p.oneNumberPerRoom,
    xLineLong: whenWallsDangle(p.rooms, noneTooLong(visitsBetween(wallsBetween(p.rooms)))),
  },
});
