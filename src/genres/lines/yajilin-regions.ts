import * as p from "../../vocabulary.js";
import { shadedLoopRules } from "./shaded-loop.js";
import { text } from "./yajilin-regions.text.js";

export const yajilinRegions = p.defineGenre({
  id: "yajilin-regions",
  aliases: ["yajirin-regions"],
  text,
  layout: [p.flag("o"), p.roomGrid, p.roomNumbers, p.shading, p.linesAmongShading],
  bareAnswer: "directions",
  rules: {
    ...shadedLoopRules(p.allCells, { bkShadeNe: p.every(p.rooms, p.count(p.shaded), p.clue) }),
    xRoomNumbers: p.oneNumberPerRoom,
    xNoLoop: p.someLine(p.steps),
  },
});
