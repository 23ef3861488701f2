import * as p from "../../vocabulary.js";
import { text } from "./lits.text.js";
import { tetrominoRooms, unlikeTetrominoes } from "./tetrominoes.js";

export const lits = p.defineGenre({
  id: "lits",
  text,
  ...tetrominoRooms,
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkShadeGt4: p.every(p.rooms, p.count(p.shaded), p.atMost(4)),
    ...unlikeTetrominoes(p.shaded),
    csDivide: p.connected(p.shaded),
    bkNoShade: p.eachHolds(p.rooms, p.shaded),
    bkShadeLt4: p.every(p.rooms, p.count(p.shaded), p.atLeast(4)),
  },
});
