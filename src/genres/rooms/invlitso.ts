import * as p from "../../vocabulary.js";
import { text } from "./invlitso.text.js";
import { tetrominoRooms, unlikeTetrominoes } from "./tetrominoes.js";

export const invlitso = p.defineGenre({
  id: "invlitso",
  text,
  ...tetrominoRooms,
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkShadeGt4: p.every(p.rooms, p.count(p.unshaded), p.atLeast(4)),
    ...unlikeTetrominoes(p.unshaded),
    csDivide: p.connected(p.shaded),
    bkShadeLt4: p.every(p.rooms, p.count(p.unshaded), p.atMost(4)),
  },
});
