import * as p from "../../vocabulary.js";
import { text } from "./cornerch.text.js";
import { islandRules, islands } from "./islands.js";

/** An area of another size than its number fails for that, whatever its shape. */
const fitting = p.reaching(islands, p.size, p.from(1, p.clue));
const parity = p.remainder(p.size, 2);

export const cornerch = p.defineGenre({
  id: "cornerch",
  text,
  layout: [p.numbers, p.shadingAround(p.numbers)],
  rules: {
    cuNotRect: p.every(p.where(fitting, parity, 0), p.gaps, 0),
    cuRect: p.every(p.where(fitting, parity, 1), p.gaps, p.otherThan(0)),
    bkSizeNe: islandRules.bkSizeNe,
    csDivide8: p.connected(p.chainsOf(p.unshaded)),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
