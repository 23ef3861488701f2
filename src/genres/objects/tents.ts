import * as p from "../../vocabulary.js";
import { linesCount } from "./counts.js";
import { text } from "./tents.text.js";

const tree: p.Glyph[] = [
  { shape: "stroke", turn: 2, size: 0.3, weight: 0.12, at: [0, 0.25], char: "" },
  { shape: "circle", tone: "pale", size: 0.56, at: [0, -0.12], char: "T" },
];
const tent: p.Glyph[] = [
  { shape: "triangle", tone: "shade", turn: 3, size: 0.56, at: [0, 0.25], char: "A" },
  { shape: "stroke", turn: 2, size: 0.56, weight: 0.05, at: [0, -0.03], char: "" },
];
const given = p.plane({ name: "trees", look: { glyphs: { 1: tree } } });
const look: p.Look = { glyphs: { 1: tent, 2: [p.EMPTY_DOT] } };
const placed = p.plane({ name: "tents", holds: "lights", role: "answer", max: 2, look });
const counts = p.outsideNumbers({ sides: 2, ticked: true });

const url = p.cellSpans(given);
const file = p.choice(p.table(given, ". 1"), p.table(placed, "A -", p.Mark.drawn));
const simplify = ([isTree, mark]: readonly number[]): number[] => [isTree, isTree ? mark & p.Mark.drawn : mark];
const grid = p.framed(counts, { ...p.marks(placed, given), file, url }, { simplify });
const pairings = { file: p.table(p.edgePlane("pencilLines", "lines", "note", 1), "0 -1") };

const trees = p.filled(given);
const pitched = p.except(p.marked(placed, p.Mark.drawn), trees);

/** Trees and tents, joined where one of each share a side. If no tents touch, equally many of each always pair off. */
const camps = p.formula((scene) => {
  const members = scene.get(p.either(trees, pitched));
  const [all, ofTrees] = [p.Links.within(members), scene.get(trees)];
  return new p.Regions(members, all.touching(ofTrees).without(p.Links.within(ofTrees)));
});
const [tentCount, treeCount] = [p.count(pitched), p.count(trees)];

export const tents = p.defineGenre({
  id: "tents",
  text,
  layout: [grid, pairings],
  gestures: null,
  rules: {
    tentAround: p.noneTouching(pitched),
    nmTreeNone: p.coveredBy(pitched, p.withNeighbours(trees, 1, 4)),
    nmTentGt: p.every(p.where(camps, treeCount, p.atLeast(1)), tentCount, p.atMost(treeCount)),
    nmTentNone: p.coveredBy(trees, p.withNeighbours(pitched, 1, 4)),
    nmTentLt: p.every(p.where(camps, tentCount, p.atLeast(1)), tentCount, p.atLeast(treeCount)),
    exTentNe: linesCount(counts, pitched),
    xTentOnTree: p.noneOf(p.marked(placed, p.Mark.drawn), trees),
  },
});
