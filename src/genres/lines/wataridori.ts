import * as p from "../../vocabulary.js";
import { flights, numberAtEnd, roomsOnWay } from "./flights.js";
import { fillsBoardIfFlagged } from "./loops.js";
import { roomWalls } from "./room-loops.js";
import { noReturn } from "./visits.js";
import { text } from "./wataridori.text.js";

const numberAtStart = p.atStart(p.from(1, p.clue));

export const wataridori = p.defineGenre({
  id: "wataridori",
  text,
  layout: [p.flag("f"), roomWalls, p.circledNumbers, p.linesBetweenClues],
  rules: {
    ...p.noForks(p.steps),
    lcOnNum: p.noExits(p.steps, p.Exits.through, p.clues),
    blPassTwice: noReturn(),
    blLineNe: p.allOf(p.every(flights, roomsOnWay, numberAtStart), p.every(flights, roomsOnWay, numberAtEnd)),
    lnDeadEnd: p.noDeadEnd(p.steps, p.not(p.clues)),
    ceNoLine: fillsBoardIfFlagged(),
    lnIsolate: p.coveredBy(p.clues, p.visited),
    xStrayLoop: p.every(flights, p.isLoop, 0),
    xNumberRange: p.noZero(p.numbers),
  },
});
