import * as p from "../../vocabulary.js";
import { islands } from "./islands.js";
import { numberedRooms, numbersCountShading } from "./numbered-rooms.js";
import { text } from "./tetroctb.text.js";

const pieces = p.regionsOf(p.shaded);
const { csGt4, bsSameShape, csLt4, csDivide } = p.tetrominoChain;

export const tetroctb = p.defineGenre({
  id: "tetroctb",
  text,
  layout: [...numberedRooms, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csGt4,
    bsSameShape,
    csLt4,
    bkShadeNe: numbersCountShading,
    bkNoBorder: p.every(p.where(pieces, p.size, p.atLeast(4)), p.uncounted(p.parts(islands)), p.atLeast(2)),
    csDivide,
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
