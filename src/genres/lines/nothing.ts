import * as p from "../../vocabulary.js";
import { text } from "./nothing.text.js";
import { enteredOnceAtMost, roomWalls } from "./room-loops.js";
import { drawsAndPencilsRooms, noRoomInPart } from "./whole-rooms.js";

/** The genre has no clues, but a file has a grid for them, where pzprjs's editor can leave something. */
const scribbles = p.numberPlane("numbers", { name: "scribbles", role: "note" });
const noClues: p.Layer = { file: p.tokens(p.choice(".", p.clueToken(scribbles)), { role: "clue" }) };

export const nothing = p.defineGenre({
  id: "nothing",
  text,
  layout: [roomWalls, noClues, p.lines, p.pencilMarks()],
  gestures: drawsAndPencilsRooms(),
  rules: {
    ...p.noForks(p.steps),
    bkPassTwice: enteredOnceAtMost(),
    bkLineNe: noRoomInPart(),
    cbNoLine: p.noPairs(p.touching(p.where(p.rooms, p.count(p.visited), 0))),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    xNoLoop: p.someLine(p.steps),
  },
});
