import * as p from "../../vocabulary.js";
import { grey } from "./grey-rooms.js";
import { circles, hasTwoCircles, memoryClues } from "./memory-clues.js";
import { text } from "./pmemory.text.js";
import { greyRooms, sameLinesInPlace, sameLinesInSearch } from "./room-copies.js";
import { whenWallsDangle } from "./room-loops.js";
import { passedInContact, touchingEnds } from "./self-contact.js";

const greyCells = p.filled(grey);

export const pmemory = p.defineGenre({
  id: "pmemory",
  text,
  layout: [p.walls, memoryClues(), p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), p.pencilsCell()),
  rules: {
    ...p.noForks(p.steps),
    lnAdjacent: p.noneOf(passedInContact),
    bkDifferentLines: sameLinesInSearch(),
    shEndpoint: p.allOf(p.every(circles, p.linksAt(p.steps), 1), hasTwoCircles()),
    bkNoLine: p.eachHolds(greyRooms, p.visited),
    lnPlLine: p.linesConnected(p.steps),
    xEndsTouch: p.noneOf(touchingEnds(p.both(circles, p.visited))),
    xDifferentLines: whenWallsDangle(p.rooms, sameLinesInPlace()),
    xGreyInPart: p.coveredBy(p.meeting(p.rooms, greyCells), greyCells),
  },
});
