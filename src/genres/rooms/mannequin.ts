import * as p from "../../vocabulary.js";
import { text } from "./mannequin.text.js";
import { cellsBetweenPair } from "./pair-gaps.js";

export const mannequin = p.defineGenre({
  id: "mannequin",
  text,
  layout: [p.walls, p.roomNumbers, p.shading, p.candidates],
  rules: {
    bkShadeGt2: p.every(p.rooms, p.count(p.shaded), p.atMost(2)),
    cuDivide: p.connected(p.unshaded),
    bkShadeDistNe: p.every(p.rooms, cellsBetweenPair, p.clue),
    bsEqShade: p.allDiffer(p.touching(p.rooms), cellsBetweenPair),
    bkShadeLt2: p.every(p.where(p.rooms, p.count(p.shaded), p.atLeast(1)), p.count(p.shaded), p.atLeast(2)),
    bkNoShade: p.eachHolds(p.rooms, p.shaded),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
