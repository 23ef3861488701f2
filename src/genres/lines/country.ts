import * as p from "../../vocabulary.js";
import { text } from "./country.text.js";

const mayMissRooms = p.since(1, p.flag("e", { line: "country_empty", orBlankLine: true }));
const zeros = p.cellsWith(p.numbers, 0);

export const country = p.defineGenre({
  id: "country",
  text,
  layout: [mayMissRooms, p.since(2, p.walls, p.roomGrid), p.roomNumbers, p.lines, p.pencilMarks()],
  rules: {
    lnBranch: p.noBranch(p.steps),
    lnCross: p.noCrossing(p.steps),
    bkPassTwice: p.every(p.rooms, p.linkEnds(p.both(p.steps, p.walled)), p.atMost(2)),
    bkLineNe: p.every(p.rooms, p.count(p.visited), p.from(1, p.clue)),
    bkNoLine: p.whenFlag("e", p.every(p.rooms, p.count(p.visited), p.atLeast(1)), false),
    cbNoLine: p.noPairAcrossWall(p.not(p.visited)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    xZeroVisited: p.whenAny(zeros, p.noneOf(p.visited, p.meeting(p.rooms, zeros))),
    xRoomNumbers: p.every(p.rooms, p.count(p.clues), p.atMost(1)),
    xNoLoop: p.someLine(p.steps),
  },
});
