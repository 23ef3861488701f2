import * as p from "../../vocabulary.js";
import { text } from "./evolmino.text.js";
import { growsAlong } from "./growth.js";

const [BLACK, SQUARE] = [1, 2];
/** An arrow across an edge points up or left, or else down or right. */
const [BACK, FORTH] = [1, 2];

const square = (tone: "grey" | "light", char: string): p.Glyph[] => [{ shape: "square", tone, size: 0.7, char }];
const given = p.plane({
  name: "givens",
  max: SQUARE,
  look: { glyphs: { [BLACK]: [{ shape: "fill" }], [SQUARE]: square("grey", "□") } },
});
const [black, givenSquares] = [p.cellsWith(given, BLACK), p.cellsWith(given, SQUARE)];

const arrow = (turn: number): p.Glyph[] => [{ shape: "arrow", turn, size: 1 }];
const arrowLook = { glyphs: { [BACK]: arrow(4), [FORTH]: arrow(0) } };
const arrows = p.plane({ name: "arrows", on: "edges", max: FORTH, frame: false, look: arrowLook });

const markLook: p.Look = { glyphs: { 1: square("light", "#"), 2: [p.EMPTY_DOT] } };
const marks = p.marks(p.plane({ ...p.shading, look: markLook }), black, givenSquares);

const squares = p.either(givenSquares, p.shaded);
const blocks = p.regionsOf(squares);

const [back, forth] = [p.linksWith(arrows, BACK), p.linksWith(arrows, FORTH)];
const shafts = p.either(back, forth);
const onArrow = p.endsOf(shafts);

/** The cells that arrows leave an odd number of times. */
const leftOddly = p.formula((scene) => {
  const [[up, , left], [, down, , right]] = [scene.get(back).leading(), scene.get(forth).leading()];
  return [down, left, right].reduce((odd, next) => odd.or(next).without(odd.and(next)), up);
});
const ends = p.withExits(shafts, p.Exits.one);
const tails = p.both(ends, leftOddly);
const passed = p.both(p.withExits(shafts, p.Exits.two), leftOddly);

/** An arrow has a tail, and passes every cell between its ends one way. */
const paths = p.pathsOf(shafts);
const untangled = p.not(p.meeting(paths, p.except(onArrow, p.either(ends, passed))));
const onValidArrow = p.both(p.meeting(paths, tails), untangled);
const validCells = p.uncounted(p.count(onValidArrow));

export const evolmino = p.defineGenre({
  id: "evolmino",
  text,
  layout: [
    { file: p.table(given, ". # 0"), url: p.urlPacked(given, { base: 3 }) },
    { file: p.table(arrows, "0 1 2"), url: p.inTurn(p.edgeGaps(arrows, BACK), p.edgeGaps(arrows, FORTH)) },
    { ...marks, file: p.table(marks, ". 0 +") },
  ],
  gestures: null,
  rules: {
    arInvalid: p.every(paths, validCells, p.atLeast(1)),
    bsArrowGt2: p.atMostOneIn(blocks, onArrow),
    bsNoArrow: p.eachHolds(blocks, onArrow),
    arBlockLt2: p.every(p.where(paths, validCells, p.atLeast(1)), p.parts(blocks), p.atLeast(2)),
    bsNotEvol: growsAlong(shafts, p.both(tails, onValidArrow), blocks),
    xSquareOnBlock: p.noneOf(p.shaded, black),
  },
});
