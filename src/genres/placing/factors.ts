import * as p from "../../vocabulary.js";
import { text } from "./factors.text.js";
import { noRepeatInLines, withinSide } from "./latin.js";

/** A cell may show both a clue and the player's number. */
const textAt = (size: number, at: [number, number]): p.Look => ({ glyphs: { "*": [{ shape: "text", size, at }] } });
const clues = p.numbersIn(p.numberPlane("room numbers", { look: textAt(0.3, [-0.24, -0.29]) }), p.roomNumbers.url);
const entries = p.entries(undefined, p.plane({ ...p.entries(), look: textAt(0.56, [0.06, 0.1]) }));

/** Above every clue. */
const HUGE = 2 ** 30;

/** The product of a room's numbers. A room lacks it if a cell ends up with none of 1 or more. */
const product: p.Measure = (places, scene) => {
  const [rooms, numbers] = [scene.get(p.rooms), scene.plane(entries)];
  const cells = numbers.filled().list();
  const least = numbers.atCells(cells).grouped("product", rooms.idsAt(cells), rooms.length, 1);
  const isFull = p
    .count(p.not(p.filled(entries)))(places, scene)
    .most.equals(0);
  if (scene.unfinished) return { least, most: isFull.choose(least, HUGE), applies: least.above(0), isCount: true };
  return { ...p.exact(least, isFull.and(least.above(0))), isCount: true };
};

export const factors = p.defineGenre({
  id: "factors",
  text,
  layout: [p.walls, clues, entries],
  gestures: p.writesNumbers({ corners: [1, 2, 3] }),
  rules: {
    nmDupRow: noRepeatInLines(entries),
    nmProduct: p.every(p.rooms, product, p.clueOrUnknown),
    ceNoNum: p.coveredBy(p.allCells, p.filled(entries)),
    xNumberRange: withinSide(entries),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
