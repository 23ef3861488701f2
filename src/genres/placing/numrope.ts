import * as p from "../../vocabulary.js";
import { sumCells, whiteDigits, writesDigits } from "./black-sums.js";
import { differenceAcross, forEachAxis } from "./edge-differences.js";
import { entries, values, written } from "./latin.js";
import { countsAlongDrag } from "./number-drags.js";
import { text } from "./numrope.text.js";
import { entered, fourBeside, sumOf, white } from "./sums-nearby.js";

const look: p.Look = { glyphs: { 1: [{ shape: "stroke", tone: "grey", weight: 0.26 }] } };
const plane = p.plane({ name: "ropes", on: "edges", frame: false, look });
const ropes = p.drawnAcross(plane);
const blocks = sumCells();

/** The numbers inside a rope whose neighbours on it all have theirs, but not both a greater and a smaller one. */
const turningPoints = p.formula((scene) => {
  const [links, numbers] = [scene.get(ropes), scene.get(entered)];
  const cells = links
    .withExits(p.Exits.through)
    .without(links.without(p.Links.within(numbers.between(0))).ends())
    .list();
  const own = numbers.atCells(cells);
  const others = links
    .leading()
    .map((tied, i) => tied.at(cells).choose(numbers.atCells(cells.step(p.DIRECTIONS[i])), own));
  const [lowest, highest] = [others.reduce((a, b) => a.min(b)), others.reduce((a, b) => a.max(b))];
  return scene.grid.maskOf(cells, lowest.below(own).and(highest.above(own)).equals(0));
});

export const numrope = p.defineGenre({
  id: "numrope",
  text,
  layout: [
    { file: blocks.file },
    { file: p.table(plane, "0 1"), url: p.inTurn(p.urlWalls({ plane }), blocks.url) },
    whiteDigits,
  ],
  gestures: p.firstGesture(countsAlongDrag, writesDigits({ onRelease: true })),
  rules: {
    nmRange: p.numbersWithin({ min: 1, max: 9 }, entries),
    nqAroundSumNe: p.everyClue(sumOf(fourBeside, 9)),
    nmAdjacent: p.noNeighbours(p.both(p.linksWithin(written(entries)), p.equalNeighbours(values))),
    nmSubNe1: forEachAxis(ropes, (starts, way) => p.every(starts, differenceAcross(entered, way, 0), p.atMost(1))),
    nmNotSeq: p.noneOf(turningPoints),
    ceNoNum: p.coveredBy(white, p.filled(entries)),
    xNumberOnBlock: p.noneOf(p.filled(entries), p.clues),
    xLineOnClue: p.noneOf(p.endsOf(ropes), p.clues),
  },
});
