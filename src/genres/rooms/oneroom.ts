import * as p from "../../vocabulary.js";
import { oneDoorPerPair } from "./doors.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";
import { text } from "./oneroom.text.js";
import { clearings } from "./room-parts.js";

export const oneroom = p.defineGenre({
  id: "oneroom",
  text,
  layout: [...numberedRooms, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    bkSubdivided: p.every(p.rooms, p.parts(clearings), p.atMost(1)),
    bkShadeNe: numbersCountShading,
    bdDoorsGt: oneDoorPerPair,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
