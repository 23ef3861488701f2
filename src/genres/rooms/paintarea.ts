import * as p from "../../vocabulary.js";
import { text } from "./paintarea.text.js";
import { shadedWhole } from "./tiles.js";

const digit = p.choice(p.table(p.numbers, ".", p.Clue.unknown), p.digits(p.numbers, 1, 10));
const url = p.runs(digit, { skip: "a", limit: "a URL has no place for a number above 9" });

export const paintarea = p.defineGenre({
  id: "paintarea",
  text,
  layout: [p.roomGrid, { ...p.numbers, url }, p.shading],
  rules: {
    bkMixed: shadedWhole(p.rooms),
    csDivide: p.connected(p.shaded),
    cs2x2: p.no2x2(p.shaded),
    nmShadeNe: p.everyClue(p.neighbours(p.shaded)),
    cu2x2: p.no2x2(p.unshaded),
  },
});
