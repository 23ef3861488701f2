import * as p from "../../vocabulary.js";
import { text } from "./shugaku.text.js";

/** A bed's head or foot on its own. Add the `Direction` in which its other half lies. */
const [SHADED, HEAD, FOOT, LAST] = [1, 2, 7, 11];
/** By `Direction`. */
const STEPS = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;
const SYMBOLS = "#OUDLRoudlr";

function glyphsOf(value: number): p.Glyph[] {
  if (value === SHADED) return [{ shape: "fill", tone: "shade" }];
  const sides = p.DIRECTIONS.filter((side) => side !== (value - HEAD) % (FOOT - HEAD)).map((side): p.Glyph => {
    const [dx, dy] = STEPS[side];
    return { shape: "stroke", turn: dx && 2, weight: 0.07, at: [dx / 2, dy / 2], char: "" };
  });
  const pillow: p.Glyph[] = value < FOOT ? [{ shape: "square", tone: "paper", size: 0.5, char: "" }] : [];
  return [{ shape: "fill", tone: "pale", char: SYMBOLS[value - 1] }, ...sides, ...pillow];
}

const symbols = Object.fromEntries([...SYMBOLS].map((symbol, i) => [symbol, i + 1]));
const look = { glyphs: Object.fromEntries(Object.values(symbols).map((value) => [value, glyphsOf(value)])) };
const beds = p.plane({ name: "beds", role: "answer", max: LAST, look });

const numbers = p.numberPlane("circled numbers", { max: 4 });
const number = p.choice(p.alphabet(numbers, "01234"), p.table(numbers, "5", p.Clue.unknown));
const file = p.choice(number, p.alphabet(beds, ".#abcdefghij"), p.table({ ...p.pencil, max: 1 }, "-", 1));
const simplify = ([clue, value, dot]: readonly number[]): number[] => [clue, value, value ? 0 : dot];
const grid = { ...p.symbols(beds, file, symbols, numbers), file: p.tokens(file, { simplify }) };

const shaded = p.marked(beds, SHADED);
const pillows = p.marked(beds, HEAD, FOOT - 1);
const used = p.marked(beds, SHADED, LAST);

const withOtherHalf = (halves: p.Fact<p.Mask>, way: number): p.Fact<p.Mask> =>
  p.either(halves, p.towards(halves, p.opposite(way)));
const inAnyDirection = (cellsFor: (way: number) => p.Fact<p.Mask>): p.Fact<p.Mask> =>
  p.DIRECTIONS.map(cellsFor).reduce((some, next) => p.either(some, next));

const byAisle = p.withNeighbours(shaded, 1, 4);
const hemmedIn = inAnyDirection((way) =>
  withOtherHalf(p.except(p.marked(beds, HEAD + way), p.either(byAisle, p.towards(byAisle, way))), way),
);
/** A half with no direction may still be the other one. */
const unmatched = (half: number, other: number): p.Fact<p.Mask> =>
  inAnyDirection((way) => {
    const matches = p.either(p.marked(beds, other + p.opposite(way)), p.marked(beds, other));
    return p.except(p.marked(beds, half + way), p.towards(matches, way));
  });

export const shugaku = p.defineGenre({
  id: "shugaku",
  text,
  layout: [{ ...grid, url: p.runs(number, { skip: "6" }) }],
  rules: {
    kitamakura: p.noneOf(withOtherHalf(p.marked(beds, HEAD + p.Direction.down), p.Direction.down)),
    cs2x2: p.no2x2(shaded),
    nmPillowGt: p.everyClue(p.neighbours(pillows), p.atMost),
    // A player often puts a half down before knowing which way it lies.
    futonHalf: p.onceDecided(used, p.noneOf(p.either(p.marked(beds, HEAD), p.marked(beds, FOOT)))),
    futonMidPos: p.noneOf(hemmedIn),
    csDivide: p.connected(shaded),
    nmPillowLt: p.everyClue(p.neighbours(pillows), p.atLeast),
    ceEmpty: p.coveredBy(p.not(p.clues), used),
    xBedBroken: p.noneOf(p.either(unmatched(HEAD, FOOT), unmatched(FOOT, HEAD))),
    xClueCovered: p.noneOf(used, p.clues),
  },
});
