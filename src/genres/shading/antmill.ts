import * as p from "../../vocabulary.js";
import { text } from "./antmill.text.js";
import { ringRules } from "./corner-rings.js";
import { CROSS, SQUARE, pairSigns } from "./pair-signs.js";

const alike = p.either(p.linksWithin(p.shaded), p.linksWithin(p.unshaded));

export const antmill = p.defineGenre({
  id: "antmill",
  text,
  layout: [pairSigns, p.shading],
  gestures: p.shades({ most: 2 }),
  rules: {
    brNoShade: p.someOf(p.shaded),
    csGt2: p.dominoes.csGt2,
    bdEqual: p.noNeighbours(p.except(p.linksWith(pairSigns, SQUARE), alike)),
    rmBranch: ringRules.rmBranch,
    csLt2: p.dominoes.csLt2,
    bdUnequal: p.noNeighbours(p.both(p.linksWith(pairSigns, CROSS), alike)),
    rmIsolated: ringRules.rmIsolated,
    rmDeadend: ringRules.rmDeadend,
    csdDivide: ringRules.csdDivide,
  },
});
