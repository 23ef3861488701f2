import * as p from "../../vocabulary.js";
import { text } from "./heyawake.text.js";

const runs = [p.rowsOf(p.unshaded), p.columnsOf(p.unshaded)];

export const heyawake = p.defineGenre({
  id: "heyawake",
  aliases: ["heyawacky"],
  text,
  layout: [p.since(1, p.walls, p.roomGrid), p.roomNumbers, p.shading, p.pencilLines],
  rules: {
    brNoShade: p.someOf(p.shaded),
    csAdjacent: p.noneAdjacent(p.shaded),
    cuDivideRB: p.connected(p.unshaded),
    bkShadeNe: p.every(p.rooms, p.count(p.shaded), p.clue),
    bkUnshadeConsecGt3: p.allOf(...runs.map((run) => p.every(run, p.linksInside(p.walled), p.atMost(1)))),
    xRoomNumbers: p.every(p.rooms, p.count(p.clues), p.atMost(1)),
  },
});
