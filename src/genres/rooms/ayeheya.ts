import * as p from "../../vocabulary.js";
import { text } from "./ayeheya.text.js";
import { noRunAcrossTwoWalls } from "./sightlines.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

export const ayeheya = p.defineGenre({
  id: "ayeheya",
  text,
  layout: [...numberedRooms, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    bkNotSymShade: p.every(p.rooms, p.asymmetry(p.shaded, { inAnyRegion: true }), 0),
    bkShadeNe: numbersCountShading,
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
    bkNotSymRoom: p.every(p.rooms, p.asymmetry(), 0),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
