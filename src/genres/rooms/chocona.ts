import * as p from "../../vocabulary.js";
import { text } from "./chocona.text.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

export const chocona = p.defineGenre({
  id: "chocona",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csNotRect: p.allRectangles(p.regionsOf(p.shaded)),
    bkShadeNe: numbersCountShading,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
