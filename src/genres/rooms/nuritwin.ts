import * as p from "../../vocabulary.js";
import { islands, someIslandUnlessZero, twoIslandsIfAny } from "./islands.js";
import { numberedRooms } from "./numbered-rooms.js";
import { text } from "./nuritwin.text.js";

const clueOfRoom = p.ofRegion(p.rooms, p.clue);

const sizeWithoutClue: p.Measure = (places, scene) => ({
  ...p.size(places, scene),
  applies: clueOfRoom(places, scene).least.below(0),
});

export const nuritwin = p.defineGenre({
  id: "nuritwin",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkSizeNe: p.every(islands, p.size, clueOfRoom),
    bkDifferentShape: p.allMatch(p.twoParts(p.rooms, islands), sizeWithoutClue),
    bkUnitNe2: twoIslandsIfAny,
    csDivide: p.connected(p.shaded),
    bkNoShade: someIslandUnlessZero,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
