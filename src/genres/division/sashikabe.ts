import * as p from "../../vocabulary.js";
import { arrowCells, ellClues, ellsAmong } from "./ells.js";
import { text } from "./sashikabe.text.js";

/** A `Direction`, or 5 for a question mark. */
const arrows = p.arrowsAnd({ shape: "text", text: "?" });
const clues = ellClues(arrows, arrows, 5);
const given = p.either(p.clues, p.filled(arrows));

/** A clue's cell is unshaded without saying. */
const file = p.tokens(p.choice(clues.file, p.table(p.shading, "# _", p.Mark.drawn)), {
  simplify: ([circle, sign, mark]) => [circle, sign, circle !== p.Clue.none || sign ? mark & p.Mark.drawn : mark],
});

const areas = p.regionsOf(p.unshaded);
const ells = ellsAmong(areas);

export const sashikabe = p.defineGenre({
  id: "sashikabe",
  text,
  layout: [{ ...p.shadingAround(given), file, url: clues.url }],
  gestures: p.shades({ undotted: given }),
  rules: {
    cs2x2: p.no2x2(p.shaded),
    arBlkEdge: ells.rules.arBlkEdge,
    arNotPtCnr: p.every(arrowCells, p.ahead(p.unshaded), 1),
    ciNotOnCnr: ells.rules.ciNotOnCnr,
    bkSizeNe: ells.rules.bkSizeNe,
    bkNotLshape: p.every(areas, ells.bends, 1),
    csDivide: p.connected(p.shaded),
    xClueShaded: p.noneOf(p.shaded, given),
    xNumberRange: ells.rules.xNumberRange,
  },
});
