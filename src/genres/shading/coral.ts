import * as p from "../../vocabulary.js";
import { text } from "./coral.text.js";
import { everyList, inAnyOrder } from "./loose-lists.js";

const lists = p.outsideNumbers({ sides: 2, depth: "half", ticked: true });
const alongFrame = p.withNeighbours(p.allCells, 0, 3);

export const coral = p.defineGenre({
  id: "coral",
  text,
  layout: [p.framed(lists, p.shading)],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    cuConnOut: p.every(p.regionsOf(p.unshaded), p.uncounted(p.count(alongFrame)), p.atLeast(1)),
    exNoMatch: everyList(lists, inAnyOrder),
    csDivide: p.connected(p.shaded),
  },
});
