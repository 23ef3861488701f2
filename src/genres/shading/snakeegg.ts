import * as p from "../../vocabulary.js";
import { aboveBank, beforeBank } from "./banks.js";
import { eggClues } from "./egg-clues.js";
import { largestSize, sizeBank, sizeBankRules } from "./size-bank.js";
import { text } from "./snakeegg.text.js";

const circles = p.cellsWith(eggClues, 0);
const inEggs = p.except(p.clues, circles);
const eggs = p.regionsOf(p.unshaded);
const sizes = sizeBankRules(eggs);

/** What is shaded so far. More shading opens no ring. */
const body = p.soFar(p.shaded);
const pieces = p.regionsOf(body);
const howManyPieces: p.Measure = (places) => p.exact(places.cells().and(0).plus(places.length));
const joints = p.uncounted(p.linksInside(p.linksWithin(body)));

export const snakeegg = p.defineGenre({
  id: "snakeegg",
  text,
  layout: [beforeBank(eggClues), p.shadingAround(inEggs), ...sizeBank(), p.candidates],
  gestures: { ...aboveBank(p.shades({ undotted: circles })), key: p.writesCandidates(largestSize).key },
  aids: [p.showsUsed(sizes.used)],
  rules: {
    brNoShade: p.someOf(p.shaded),
    // A 2×2 square alone counts as a ring.
    cs2x2: p.no2x2(p.cellsOf(p.where(pieces, p.size, p.atLeast(5)))),
    shLoop: p.every(p.where(pieces, howManyPieces, 1), joints, p.atMost(p.sum(p.size, -1))),
    shBranch: p.every(p.shaded, p.neighbours(p.shaded), p.atMost(2)),
    circleUnshade: p.coveredBy(circles, p.shaded),
    bkSizeNe: p.everyClue(p.regionSize(eggs), undefined, p.positive(eggClues)),
    shEndpoint: p.every(p.both(circles, p.shaded), p.neighbours(p.shaded), 1),
    bankGt: sizes.noSurplus,
    bankInvalid: sizes.noStranger,
    csDivide: p.connected(p.shaded),
    bankLt: sizes.noneLeft,
    xClueShaded: p.noneOf(p.shaded, inEggs),
  },
});
