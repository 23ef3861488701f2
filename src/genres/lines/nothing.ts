import * as p from "../../vocabulary.js";
import { noForks } from "./loops.js";
import { text } from "./nothing.text.js";
import { enteredOnceAtMost, roomWalls } from "./room-loops.js";
import { drawsAndPencilsRooms, noRoomInPart } from "./whole-rooms.js";

/** A file has a grid of clues, though the genre has none. */
const noClues: p.Layer = { file: p.tokens(p.choice("."), { role: "clue" }) };

export const nothing = p.defineGenre({
  id: "nothing",
  text,
  layout: [roomWalls, noClues, p.lines, p.pencilMarks()],
  gestures: drawsAndPencilsRooms(),
  rules: {
    ...noForks(),
    bkPassTwice: enteredOnceAtMost(),
    bkLineNe: noRoomInPart(),
    cbNoLine: p.noPairs(p.touching(p.where(p.rooms, p.count(p.visited), 0))),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    xNoLoop: p.someLine(p.steps),
  },
});
