import * as p from "../../vocabulary.js";
import { text } from "./disco.text.js";
import { twoIslandsIfAny } from "./islands.js";

export const disco = p.defineGenre({
  id: "disco",
  text,
  layout: [p.walls, p.shading],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkUnitNe2: twoIslandsIfAny,
    csDivide: p.connected(p.shaded),
    bkNoShade: p.eachHolds(p.rooms, p.shaded),
  },
});
