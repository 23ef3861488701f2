// What Battleship and Retrograde Battleships share: a fleet, and clues that show a part of a ship.
import * as p from "../../vocabulary.js";
import { POLYOMINOES } from "./banks.js";

const FLEETS = {
  c: "11g 11g 11g 21o 21o 31s",
  d: "11g 11g 11g 11g 21o 21o 21o 31s 31s 41u",
  e: "11g 11g 11g 11g 11g 21o 21o 21o 21o 31s 31s 31s 41u 41u 51v",
};

export const fleetBank = (): [first: p.Layer, last: p.Layer] => p.bank({ ...FLEETS, ...POLYOMINOES }, "d");

// 1 to 4 are a ship's top, bottom, left and right ends, and 7 to 10 its corners in reading order.
const MIDDLE = 5;
const SINGLE = 6;
export const WATER = 11;
export const ANY_PART = 12;

/** The clues, in a plane named "parts". A part is drawn solid, unless `style` says otherwise. */
export function shipParts(style?: Pick<p.Glyph, "size" | "tone">): p.PlaneLayer<p.Code> & { url: p.Code } {
  const caps = (...turns: number[]): p.Glyph[] => turns.map((turn) => ({ shape: "cap", turn }));
  const solids: p.Glyph[] = [
    ...caps(6, 2, 4, 0),
    { shape: "square" },
    { shape: "circle", size: 0.8 },
    ...caps(5, 7, 3, 1),
  ];
  const glyphs: p.Glyph[][] = [
    [],
    ...solids.map((solid) => [{ ...solid, ...style }]),
    [{ shape: "text", text: "≈" }],
    [
      { shape: "fill", tone: "grey" },
      { shape: "text", text: "?" },
    ],
  ];
  const plane = p.plane({ name: "parts", max: ANY_PART, look: { glyphs: Object.fromEntries(glyphs.entries()) } });
  return { ...plane, file: p.table(plane, ". 1 2 3 4 5 6 7 8 9 10 0 -"), url: p.alphabet(plane, "123456789a0.", 1) };
}

/** The part that a cell is, by the ring of ship's cells around it. */
function partIn(ring: number): number {
  const [up, right, down, left] = [1, 3, 5, 7].map((bit) => (ring >> bit) & 1);
  if ((up && down) || (left && right)) return MIDDLE;
  if ((up || down) && (left || right)) return 7 + 2 * up + left;
  return [down, up, right, left].indexOf(1) + 1 || SINGLE;
}

/** Ships that touch at a corner may yet become one, unless all are straight. */
const areStraight = ({ extras }: p.Scene): boolean =>
  extras.bank!.every((id) => id.startsWith("1:") || parseInt(id) === id.length - 2);

/** The rules of a fleet, in order. A part counts where it lies on a ship. */
export function fleetRules(parts: p.Plane, shipCells: p.Fact<p.Mask>, ships: p.Fact<p.Regions>) {
  const { noSurplus, noStranger, noneLeft } = p.bankRules(ships);
  const usedParts = p.both(p.cellsWith(parts, 1, WATER - 1), shipCells);
  const everyPart = (fits: (given: number, found: number) => boolean): p.Rule =>
    p.every(
      usedParts,
      p.ringFits(shipCells, (given, ring) => fits(given, partIn(ring)), parts),
      1,
    );
  return {
    csPieceExtra: everyPart((given, found) => found === given || given === MIDDLE || found === SINGLE),
    bankGt: noSurplus,
    bankInvalid: noStranger,
    shDiag: p.allOf(
      p.noPairs(p.touchingAtCorners(p.finished(ships))),
      p.onlyIf((scene) => scene.unfinished && areStraight(scene), p.noPairs(p.touchingAtCorners(ships))),
    ),
    csMismatch: everyPart((given, found) => found === given),
    bankLt: noneLeft,
  };
}
