import * as p from "../../vocabulary.js";
import { text } from "./cocktail.text.js";
import { atMostOneIsland } from "./islands.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

export const cocktail = p.defineGenre({
  id: "cocktail",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    bkShadeDivide: atMostOneIsland,
    bkShadeNe: numbersCountShading,
    csDivide: p.connected(p.chainsOf(p.shaded)),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
