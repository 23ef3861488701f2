import * as p from "../../vocabulary.js";
import { text } from "./archipelago.text.js";

const block: p.Glyph = { shape: "fill", tone: "ink" };
const look: p.Look = { glyphs: { "*": [block, { shape: "text" }], [p.Clue.unknown]: [block] } };
const givens = p.numbersIn(p.numberPlane("shaded numbers", { look }));

const land = p.either(p.shaded, p.clues);
const [islands, chains] = [p.regionsOf(land), p.chainsOf(land)];
const without = (cells: p.Fact<p.Mask>): p.Subject => p.where(chains, p.count(cells), 0);

/** A chain with one of these fails for that, and is not asked for its largest island. */
const unmet = p.formula((scene) => scene.get(islands).sizeMismatches(scene.plane(givens), scene.get(p.numbered)));

export const archipelago = p.defineGenre({
  id: "archipelago",
  text,
  layout: [p.oneGrid(givens, p.shading, p.Mark.drawn)],
  rules: {
    bkSizeNe: p.everyClue(p.regionSize(islands)),
    // Sizes that all differ, and of which none exceeds their count, run from 1 up.
    bsNoSequence: p.every(islands, p.size, p.atMost(p.ofRegion(without(unmet), p.parts(islands)))),
    bsSameNum: p.distinct(p.finished(islands), p.firstOf(p.clue, p.size), p.whichOf(chains)),
    bkNoChain: p.every(without(p.cellsWith(givens, 2, Infinity)), p.uncounted(p.size), p.atLeast(2)),
  },
});
