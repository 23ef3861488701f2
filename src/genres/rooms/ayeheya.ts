import * as p from "../../vocabulary.js";
import { text } from "./ayeheya.text.js";
import { noRunAcrossTwoWalls, scatteredShading } from "./heyawake-rules.js";
import { numberedRooms, numbersCountShading, oneNumberPerRoom } from "./numbered-rooms.js";

export const ayeheya = p.defineGenre({
  id: "ayeheya",
  text,
  layout: [...numberedRooms, p.shading, p.pencilLines],
  rules: {
    ...scatteredShading,
    bkNotSymShade: p.every(p.rooms, p.asymmetry(p.shaded, { inAnyRegion: true }), 0),
    bkShadeNe: numbersCountShading,
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
    bkNotSymRoom: p.every(p.rooms, p.asymmetry(), 0),
    xRoomNumbers: oneNumberPerRoom,
  },
});
