import * as p from "../../vocabulary.js";
import { text } from "./akichi.text.js";
import { numberedRooms } from "./numbered-rooms.js";
import { clearings } from "./room-parts.js";
import { noRunAcrossTwoWalls } from "./sightlines.js";

export const akichi = p.defineGenre({
  id: "akichi",
  text,
  layout: [p.flag("x"), ...numberedRooms, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    cuRoomLt: p.whenFlag("x", p.every(p.rooms, p.largestMet(clearings), p.atLeast(p.clue)), false),
    cuRoomGt: p.every(clearings, p.size, p.atMost(p.ofRegion(p.rooms, p.clue))),
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
