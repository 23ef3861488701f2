import * as p from "../../vocabulary.js";
import { text } from "./heyapin.text.js";
import { numberedRooms } from "./numbered-rooms.js";
import { pinLayer, pinnedPairs, pins, roomsAtCorner } from "./pins.js";

/** As in pzprjs, no count fits a question mark. */
const clue: p.Measure = (places, scene) => {
  const { least } = p.clue(places, scene);
  return p.exact(least, least.differs(p.Clue.none));
};

export const heyapin = p.defineGenre({
  id: "heyapin",
  text,
  layout: [p.flag("o"), ...numberedRooms, pinLayer()],
  rules: {
    cxOverlap: p.whenFlag("o", p.every(pins, roomsAtCorner, p.atLeast(2))),
    bkPinNe: p.every(p.rooms, p.bordering(pins), clue),
    lnPlLoop: p.connected(p.regionsOf(p.allCells, p.either(p.unwalled, pinnedPairs))),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
