import * as p from "../../vocabulary.js";
import { text } from "./paintarea.text.js";

export const paintarea = p.defineGenre({
  id: "paintarea",
  text,
  layout: [p.roomGrid, p.digitsIn(p.numbers), p.shading],
  gestures: p.shadesRooms(p.rooms),
  rules: {
    bkMixed: p.shadedWhole(p.rooms),
    csDivide: p.connected(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    nmShadeNe: p.everyClue(p.neighbours(p.shaded)),
    cu2x2: p.no2x2(p.unshaded),
  },
});
