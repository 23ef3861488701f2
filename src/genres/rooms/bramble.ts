import * as p from "../../vocabulary.js";
import { text } from "./bramble.text.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

const singles = p.both(p.shaded, p.withNeighbours(p.shaded, 0));

export const bramble = p.defineGenre({
  id: "bramble",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csGt2: p.dominoes.csGt2,
    cbShade: p.noPairAcrossWall(p.shaded),
    // A loop of blocks shuts some unshaded cells off from the frame.
    csLoop: p.reachFrame(p.regionsOf(p.unshaded)),
    shDiag: p.noneTouching(singles),
    bkShadeNe: numbersCountShading,
    csDivide: p.connected(p.chainsOf(p.shaded)),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
