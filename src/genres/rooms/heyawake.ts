import * as p from "../../vocabulary.js";
import { noRunAcrossTwoWalls, scatteredShading } from "./heyawake-rules.js";
import { text } from "./heyawake.text.js";
import { numberedRooms, numbersCountShading, oneNumberPerRoom } from "./numbered-rooms.js";

export const heyawake = p.defineGenre({
  id: "heyawake",
  aliases: ["heyawacky"],
  text,
  layout: [...numberedRooms, p.shading, p.pencilLines],
  rules: {
    ...scatteredShading,
    bkShadeNe: numbersCountShading,
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
    xRoomNumbers: oneNumberPerRoom,
  },
});
