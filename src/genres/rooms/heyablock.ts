import * as p from "../../vocabulary.js";
import { text } from "./heyablock.text.js";
import { atMostOneIsland, someIslandUnlessZero } from "./islands.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";
import { noRunAcrossTwoWalls } from "./sightlines.js";

export const heyablock = p.defineGenre({
  id: "heyablock",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    bkShadeDivide: atMostOneIsland,
    cuDivide: p.connected(p.unshaded),
    bkShadeNe: numbersCountShading,
    bkUnshadeConsecGt3: noRunAcrossTwoWalls,
    bkNoShade: someIslandUnlessZero,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
