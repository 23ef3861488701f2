import * as p from "../../vocabulary.js";
import { text } from "./anymino.text.js";

const blocks = p.regionsOf(p.shaded, p.unwalled);

export const anymino = p.defineGenre({
  id: "anymino",
  text,
  layout: [p.walls, p.shading],
  rules: {
    brNoShade: p.someOf(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    bkShadeDivide: p.every(p.rooms, p.parts(blocks), p.atMost(1)),
    bsSameShape: p.allDiffer(p.touching(blocks, { self: true }), p.shape),
    csDivide: p.connected(p.shaded),
    bkNoChain: p.hasPartner(p.touching(blocks), p.size),
    bkNoShade: p.eachHolds(p.rooms, p.shaded),
  },
});
