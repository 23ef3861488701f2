import * as p from "../../vocabulary.js";
import { text } from "./battleship.text.js";
import { POLYOMINOES, aboveBank, beforeBank } from "./banks.js";

/** 1 to 4 are a ship's top, bottom, left and right ends, and 7 to 10 its corners in reading order. */
const [MIDDLE, SINGLE, WATER, ANY] = [5, 6, 11, 12];
const caps = (...turns: number[]): p.Glyph[][] => turns.map((turn) => [{ shape: "cap", turn }]);
const glyphs: p.Glyph[][] = [
  ...[[], ...caps(6, 2, 4, 0)],
  ...([[{ shape: "square" }], [{ shape: "circle", size: 0.8 }], ...caps(5, 7, 3, 1)] satisfies p.Glyph[][]),
  [{ shape: "text", text: "≈" }],
  [
    { shape: "fill", tone: "grey" },
    { shape: "text", text: "?" },
  ],
];
const plane = p.plane({ name: "parts", max: ANY, look: { glyphs: Object.fromEntries(glyphs.entries()) } });
const parts = { file: p.table(plane, ". 1 2 3 4 5 6 7 8 9 10 0 -"), url: p.alphabet(plane, "123456789a0.", 1) };
const counts = p.outsideNumbers({ sides: 2, ticked: true });

const FLEETS = {
  c: "11g 11g 11g 21o 21o 31s",
  d: "11g 11g 11g 11g 21o 21o 21o 31s 31s 41u",
  e: "11g 11g 11g 11g 11g 21o 21o 21o 21o 31s 31s 31s 41u 41u 51v",
};
const [bank, bankEnd] = p.bank({ ...FLEETS, ...POLYOMINOES }, "d");

const water = p.cellsWith(plane, WATER);
const shapedParts = p.cellsWith(plane, 1, WATER - 1);
const givenShips = p.except(p.filled(plane), water);
const shipCells = p.either(p.except(p.shaded, water), givenShips);
const ships = p.regionsOf(shipCells);
const fleet = p.bankRules(ships);

/** The part that a cell is, by the ring of ship's cells around it. */
function partIn(ring: number): number {
  const [up, right, down, left] = [1, 3, 5, 7].map((bit) => (ring >> bit) & 1);
  if ((up && down) || (left && right)) return MIDDLE;
  if ((up || down) && (left || right)) return 7 + 2 * up + left;
  return [down, up, right, left].indexOf(1) + 1 || SINGLE;
}
const everyPart = (fits: (given: number, found: number) => boolean): p.Rule =>
  p.every(
    shapedParts,
    p.ringFits(shipCells, (given, ring) => fits(given, partIn(ring)), plane),
    1,
  );

/** Ships that touch at a corner may yet become one, unless all are straight. */
const areStraight = ({ extras }: p.Scene): boolean =>
  extras.bank!.every((id) => id.startsWith("1:") || parseInt(id) === id.length - 2);

export const battleship = p.defineGenre({
  id: "battleship",
  text,
  layout: [bank, beforeBank(p.framed(counts, parts)), p.marks(p.shading, water, givenShips), bankEnd],
  gestures: aboveBank(p.firstGesture(counts.gestures!, p.shades({ barred: p.filled(plane) }))),
  aids: [p.showsUsedPieces(ships)],
  rules: {
    csPieceExtra: everyPart((given, found) => found === given || given === MIDDLE || found === SINGLE),
    bankGt: fleet.noSurplus,
    bankInvalid: fleet.noStranger,
    shDiag: p.allOf(
      p.noPairs(p.touchingAtCorners(p.finished(ships))),
      p.onlyIf((scene) => scene.unfinished && areStraight(scene), p.noPairs(p.touchingAtCorners(ships))),
    ),
    csMismatch: everyPart((given, found) => found === given),
    exShadeNe: p.every(p.filled(counts), p.ofLine(p.count(shipCells)), p.value(counts)),
    bankLt: fleet.noneLeft,
    xClueShaded: p.noneOf(p.shaded, water),
  },
});
