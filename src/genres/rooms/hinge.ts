import * as p from "../../vocabulary.js";
import { text } from "./hinge.text.js";
import { axes, blocks, cuts, unmirrored } from "./hinge-axes.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";

export const hinge = p.defineGenre({
  id: "hinge",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    bkHingeGt: p.every(blocks, axes, p.atMost(1)),
    // Until a block is finished, two cuts along one axis may yet join.
    bkHingeSplit: p.every(p.where(p.finished(blocks), axes, 1), cuts, 1),
    bkHingeMirror: p.every(p.where(blocks, cuts, 1), unmirrored, 0),
    bkHingeLt: p.every(blocks, p.uncounted(p.linksInside(p.walled)), p.atLeast(1)),
    bkShadeNe: numbersCountShading,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
