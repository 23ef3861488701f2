import * as p from "../../vocabulary.js";
import { text } from "./heyapin.text.js";
import { numberedRooms } from "./numbered-rooms.js";
import { pinLayer, pinnedPairs, pins, roomsAtCorner } from "./pins.js";

export const heyapin = p.defineGenre({
  id: "heyapin",
  text,
  layout: [p.flag("o"), ...numberedRooms, pinLayer()],
  rules: {
    cxOverlap: p.whenFlag("o", p.every(pins, roomsAtCorner, p.atLeast(2))),
    bkPinNe: p.every(p.rooms, p.bordering(pins), p.clueOrUnknown),
    lnPlLoop: p.connected(p.regionsOf(p.allCells, p.either(p.unwalled, pinnedPairs))),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
