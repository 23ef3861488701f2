import * as p from "../../vocabulary.js";
import { text } from "./mrtile.text.js";

const blocks = p.regionsOf(p.either(p.shaded, p.clues));

export const mrtile = p.defineGenre({
  id: "mrtile",
  text,
  layout: [p.oneGrid(p.shadedNumbers, p.shading, p.Mark.drawn)],
  rules: {
    bkSizeNe: p.everyClue(p.regionSize(blocks)),
    bkNoChain: p.hasPartner(p.touchingAtCorners(blocks), p.shape),
  },
});
