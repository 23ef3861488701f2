import * as p from "../../vocabulary.js";
import { groupsOfSize, noneFacesItsLike } from "./facing-symbols.js";
import { values, written } from "./latin.js";
import { text } from "./lollipops.text.js";
import { dots, lookWith, markedEntries, numbersKept, occupiedIn, withPencil } from "./sparse.js";

const [SWEET, UPRIGHT, LEVEL] = [1, 2, 3];

const glyphs: p.Look["glyphs"] = {
  [SWEET]: [{ shape: "circle", size: 0.8, char: "○" }],
  [UPRIGHT]: [{ shape: "stroke", turn: 2, size: 0.9, weight: 0.13, char: "│" }],
  [LEVEL]: [{ shape: "stroke", size: 0.9, weight: 0.13, char: "─" }],
};
const symbols = { ...dots.symbols, O: SWEET, o: SWEET, "|": UPRIGHT, "-": LEVEL };
const entries = markedEntries({ ...dots, symbols }, { chars: "○│─", glyphs, part: "shapes" });
const given = p.numberPlane("numbers", { min: p.Clue.none, max: LEVEL, look: lookWith(glyphs) });

const occupied = written(values);
const [groups, pairs] = [p.regionsOf(occupied), groupsOfSize(occupied, 2)];
const sweets = p.soFar(p.cellsWith(values, SWEET));
const aimedSticks = p.formula((scene) => {
  const [cells, shown] = [scene.get(sweets), scene.get(values)];
  const along = (stick: number, dx: number, dy: number): p.Mask =>
    shown.between(stick, stick).and(cells.beside(dx, dy).or(cells.beside(-dx, -dy)));
  return along(UPRIGHT, 0, 1).or(along(LEVEL, 1, 0));
});
const anyShape = { min: SWEET, max: LEVEL };

export const lollipops = p.defineGenre({
  id: "lollipops",
  text,
  layout: [p.digitsIn(given), withPencil(entries)],
  choices: { entries: p.numbersUpTo(LEVEL) },
  rules: {
    bkSizeGt2: p.allOf(p.every(groups, p.size, p.atMost(2)), p.every(pairs, p.uncounted(p.count(sweets)), 1)),
    baDir: p.every(p.where(pairs, p.count(sweets), 1), p.uncounted(p.count(aimedSticks)), 1),
    nmDupRow: noneFacesItsLike(occupied, values),
    bkSizeLt2: p.every(groups, p.size, p.atLeast(2)),
    xNumberRange: p.allOf(p.numbersWithin(anyShape, given), p.every(occupiedIn(entries), p.value(entries), anyShape)),
    xClueChanged: numbersKept,
  },
});
