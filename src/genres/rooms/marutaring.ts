import * as p from "../../vocabulary.js";
import { islands, someIslandUnlessZero } from "./islands.js";
import { text } from "./marutaring.text.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

export const marutaring = p.defineGenre({
  id: "marutaring",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    csNotRect: p.allRectangles(islands),
    shBranch: p.every(p.shaded, p.neighbours(p.shaded), p.atMost(2)),
    bkNoShade: someIslandUnlessZero,
    bkShadeNe: numbersCountShading,
    csDivide: p.connected(p.shaded),
    shDeadEnd: p.every(p.shaded, p.neighbours(p.shaded), p.atLeast(2)),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
