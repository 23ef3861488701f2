import * as p from "../../vocabulary.js";
import { text } from "./chainedb.text.js";

const black = p.either(p.shaded, p.clues);
const blocks = p.regionsOf(black);

/** Only blocks that agree with a clue are compared: the others fail another rule. */
const fitting = p.reaching(p.where(blocks, p.count(p.clues), p.atLeast(1)), p.size, p.from(1, p.clue));

export const chainedb = p.defineGenre({
  id: "chainedb",
  text,
  layout: [p.oneGrid(p.shadedNumbers, p.shading, p.Mark.drawn)],
  rules: {
    bkNumGe2: p.atMostOneIn(blocks, p.clues),
    bsSameShape: p.distinct(fitting, p.shape, p.whichOf(p.chainsOf(black))),
    bkNoNum: p.eachHolds(blocks, p.clues),
    bkSizeNe: p.everyClue(p.regionSize(blocks)),
    bkNoChain: p.hasPartner(p.touchingAtCorners(blocks)),
  },
});
