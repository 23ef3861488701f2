import * as p from "../../vocabulary.js";
import { edgeNumbers, edgeRuns, edgesGive } from "./edge-numbers.js";
import { text } from "./kazunori.text.js";
import { positive, written } from "./latin.js";
import { sizeIn } from "./typing.js";

const [wall, circle, sum] = [p.implied(p.walls, 1), p.implied(edgeNumbers, p.Clue.unknown), p.decimal(edgeNumbers)];
const clues = {
  file: p.choice(".", ["|", wall], ["-", wall, circle], [wall, sum], ["!", p.choice(sum, circle)]),
  url: p.inTurn(p.walls.url, edgeRuns(p.shortHex(edgeNumbers), "g")),
};
const entries = p.entries();
const numbered = positive(entries);

const parity = p.remainder(p.size, 2);
const halved = p.tabulated((size) => (size + 1) >> 1);
const highest = p.ofRegion(p.rooms, (places, scene) => p.exact(halved(p.size(places, scene).least)));

/** How often a cell's room has its number so far. */
const copies: p.Measure = (places, scene) => {
  const [numbers, rooms] = [p.value(entries), p.whichOf(p.rooms)].map((measure) => measure(places, scene).least);
  const firsts = numbers.firstAlike(rooms);
  return { ...p.exact(firsts.and(0).plus(1).grouped("sum", firsts, firsts.length, 0).at(firsts)), isCount: true };
};

const equal = p.equalNeighbours(entries);

export const kazunori = p.defineGenre({
  id: "kazunori",
  text,
  layout: [clues, entries],
  gestures: p.writesNumbers({ highest: (scene, cell) => (sizeIn(p.rooms)(scene, cell) + 1) >> 1 }),
  rules: {
    bkOddSize: p.every(p.rooms, parity, 0),
    nmSame2x2: p.noneOf(p.inSquaresOf(p.both(equal, p.linksWithin(numbered)))),
    bkSameNumGt2: p.every(p.where(numbered, p.value(entries), p.atMost(highest)), copies, p.atMost(2)),
    nmSumNe: edgesGive(entries, written(entries), (a, b) => a.plus(b)),
    ceNoNum: p.coveredBy(p.allCells, p.filled(entries)),
    nmNotLink: p.every(numbered, p.uncounted(p.linksAt(p.both(p.unwalled, equal))), p.atLeast(1)),
    xNumberRange: p.numbersWithin({ min: 1, max: highest }, entries),
  },
});
