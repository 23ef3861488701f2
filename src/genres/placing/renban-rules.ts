// Renban-Madoguchi's rooms of consecutive numbers, and its walls that are as long as the difference across them.
import * as p from "../../vocabulary.js";
import { differenceAcross, forEachAxis } from "./edge-differences.js";
import { entries, noRepeatIn, positive, written } from "./latin.js";
import { withGuesses } from "./unveiled.js";

/** The highest number that pzprjs takes. */
export const HIGHEST = 999;

/** For a cell with a wall to its right or below it, the length of the straight line of walls that this is part of. */
function wallLength(direction: number): p.Measure {
  const runsOf = direction === p.Direction.right ? p.columnsOf : p.rowsOf;
  return p.ofRegion(runsOf(p.leaving(p.walled, direction)), p.size);
}

export const differByWalls = (source: p.Fact<p.Values>): p.Rule =>
  forEachAxis(p.walled, (starts, way) => p.every(starts, differenceAcross(source, way, 1), wallLength(way)));

/** How many numbers a room of several cells spans, once all are known. As in pzprjs, it starts at `HIGHEST` or below. */
export function span(source: p.Fact<p.Values>): p.Measure {
  return (places, scene) => {
    const [rooms, numbers] = [scene.get(p.rooms), scene.get(source)];
    const cells = numbers.between(0).list();
    const [own, ids] = [numbers.atCells(cells), rooms.idsAt(cells)];
    const [lowest, highest] = [
      own.grouped("min", ids, rooms.length, HIGHEST),
      own.grouped("max", ids, rooms.length, -1),
    ];
    const [size, known] = [p.size, p.count(written(source))].map((measure) => measure(places, scene));
    const least = highest.minus(lowest).plus(1).max(0);
    const applies = size.least.above(1).and(known.most.equals(size.least));
    return {
      least,
      most: scene.unfinished ? known.least.equals(size.least).choose(least, 2 ** 30) : least,
      applies,
      isCount: true,
    };
  };
}

const guessed = /* @__PURE__ */ withGuesses(entries);

/** Each bare question mark beside a number across a wall can be one that suits all such, and its room. */
function hasCandidate(): p.Rule {
  const lengths = p.formula((scene) =>
    [p.Direction.down, p.Direction.right].map((way) => wallLength(way)(p.placesAt(scene.grid.all.list()), scene).least),
  );
  return p.certain((scene, report) => {
    const [numbers, rooms, walls] = [guessed(scene), p.rooms(scene), p.walled(scene)];
    const held = new Map<number, { present: Set<number>; min: number; max: number }>();
    function heldIn(room: number): { present: Set<number>; min: number; max: number } {
      if (!held.has(room)) {
        const known = rooms
          .cells(room)
          .map((cell) => numbers.at(cell))
          .filter((number) => number > 0)
          .sort((a, b) => a - b);
        const reach = rooms.size(room) - 1;
        held.set(room, {
          present: new Set(known),
          min: Math.max((known.at(-1) ?? 0) - reach, 1),
          max: (known[0] ?? Infinity) + reach,
        });
      }
      return held.get(room)!;
    }
    for (const cell of p.questionMarks(scene).toArray()) {
      if (numbers.at(cell) >= 0) continue;
      const options = p.DIRECTIONS.filter((way) => walls.has(cell, way)).flatMap((way) => {
        const other = p.neighbourOf(scene, cell, way);
        const length = lengths(scene)[+(way > p.Direction.down)].read(Math.min(cell, other));
        return numbers.at(other) > 0 ? [[numbers.at(other) - length, numbers.at(other) + length]] : [];
      });
      const { present, min, max } = heldIn(rooms.at(cell));
      const fits = (n: number): boolean =>
        n >= min && n <= max && !present.has(n) && options.every((pair) => pair.includes(n));
      if (options.length > 0 && !options[0].some(fits) && report.cell(cell)) return;
    }
  });
}

/** The rules with what the player wrote on question marks, and as far as each bare one decides them alone. */
export const hiddenNumbersFit = (): p.Rule =>
  p.allOf(
    noRepeatIn(p.rooms, guessed),
    p.every(p.rooms, p.sum(p.spread(guessed, positive(guessed)), 1), p.atMost(p.size)),
    differByWalls(guessed),
    hasCandidate(),
  );
