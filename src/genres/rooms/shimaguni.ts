import * as p from "../../vocabulary.js";
import { atMostOneIsland, someIslandUnlessZero } from "./islands.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";
import { text } from "./shimaguni.text.js";

export const shimaguni = p.defineGenre({
  id: "shimaguni",
  text,
  layout: [...numberedRooms, p.shading, p.candidates],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    bkShadeDivide: atMostOneIsland,
    bkShadeNe: numbersCountShading,
    bsEqShade: p.allDiffer(p.touching(p.rooms), p.from(1, p.count(p.shaded))),
    bkNoShade: someIslandUnlessZero,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
