import * as p from "../../vocabulary.js";
import { noEqualTouching } from "./equal-neighbours.js";
import { numberedRooms, roomsWithHoles } from "./numbered-rooms.js";
import { text } from "./suguru.text.js";

export const suguru = p.defineGenre({
  id: "suguru",
  text,
  layout: roomsWithHoles,
  // As in pzprjs, two question marks count as equal.
  rules: numberedRooms(p.holes, (source) => ({ nmAround: noEqualTouching(source, p.filled(source)) })),
});
