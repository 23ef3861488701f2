import * as p from "../../vocabulary.js";
import { text } from "./norinori.text.js";

export const norinori = p.defineGenre({
  id: "norinori",
  text,
  urlOnlyFlags: "cd",
  layout: [p.wallsSince(1), p.shading, p.pencilLines],
  gestures: p.shades({ most: 2 }),
  rules: {
    csGt2: p.dominoes.csGt2,
    bkShadeGt2: p.every(p.rooms, p.count(p.shaded), p.atMost(2)),
    csLt2: p.dominoes.csLt2,
    bkShadeLt2: p.every(p.where(p.rooms, p.count(p.shaded), 1), p.count(p.shaded), 2),
    bkNoShade: p.eachHolds(p.rooms, p.shaded),
  },
});
