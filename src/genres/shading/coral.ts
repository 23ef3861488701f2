import * as p from "../../vocabulary.js";
import { text } from "./coral.text.js";
import { inAnyOrder, runsFitLists } from "./loose-lists.js";

const lists = p.outsideNumbers({ sides: 2, depth: "half", ticked: true });

export const coral = p.defineGenre({
  id: "coral",
  text,
  layout: [p.framed(lists, p.shading)],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    cuConnOut: p.reachFrame(p.regionsOf(p.unshaded)),
    exNoMatch: runsFitLists(lists, inAnyOrder),
    csDivide: p.connected(p.shaded),
  },
});
