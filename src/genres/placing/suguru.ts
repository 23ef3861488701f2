import * as p from "../../vocabulary.js";
import { noEqualTouching } from "./equal-neighbours.js";
import { filledRoomRules, roomsWithHoles } from "./numbered-rooms.js";
import { text } from "./suguru.text.js";

export const suguru = p.defineGenre({
  id: "suguru",
  text,
  layout: roomsWithHoles,
  // As in pzprjs, two question marks count as equal.
  rules: filledRoomRules(p.holes, (source) => ({ nmAround: noEqualTouching(source, p.filled(source)) })),
});
