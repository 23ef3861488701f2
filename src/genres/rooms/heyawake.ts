import * as p from "../../vocabulary.js";
import { noRunAcrossTwoWalls } from "./sightlines.js";
import { text } from "./heyawake.text.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

export const heyawake = p.defineGenre({
  id: "heyawake",
  aliases: ["heyawacky"],
  text,
  layout: [...numberedRooms, p.shading, p.pencilLines],
  gestures: p.shades({ chequered: true }),
  rules: {
    ...p.scatteredShading,
    bkShadeNe: numbersCountShading,
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
