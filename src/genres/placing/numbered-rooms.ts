// What the genres share whose rooms hold each number from 1 on once.
import * as p from "../../vocabulary.js";
import { sizeIn } from "./typing.js";
import { noRepeatIn, values, entries } from "./latin.js";

type Rules = Readonly<Record<string, p.Rule>>;

/** The numbers, with each question mark as the player wrote it, or else as the only one that its room lacks. They go up to `highest`, or to the room's size. */
export function deducedInRooms(roomsFact: p.Fact<p.Regions>, highest?: number): p.Fact<p.Values> {
  return p.fact((scene) => {
    const [rooms, veiled] = [roomsFact(scene), p.questionMarks(scene)];
    const result = values(scene).over(values(scene));
    for (const cell of veiled.toArray()) result.set(cell, Math.max(scene.plane(entries).at(cell), p.Clue.none));
    for (const room of new Set(veiled.toArray().map((cell) => rooms.at(cell)))) {
      const cells = rooms.cells(room);
      const present = new Set(cells.map((cell) => result.at(cell)));
      const gaps = cells.filter((cell) => veiled.has(cell) && result.at(cell) < 0);
      const lacking = Array.from({ length: highest ?? cells.length }, (_, i) => i + 1).filter((n) => !present.has(n));
      if (gaps.length === 1 && lacking.length === 1) result.set(gaps[0], lacking[0]);
    }
    return result;
  });
}

/** The rules of a genre that fills every room with the numbers up to its size, around those that are its own. Without `unveils`, those must fail each question mark. */
export function filledRoomRules(
  blocks: p.Plane,
  ownRules: (source: p.Fact<p.Values>, rooms: p.Fact<p.Regions>) => Rules,
  { unveils = true } = {},
): Rules {
  const rooms = p.roomsAround(blocks);
  const rulesFor = (source: p.Fact<p.Values>): Rules => ({
    bkDupNum: noRepeatIn(rooms, source),
    ...ownRules(source, rooms),
  });
  return {
    ...rulesFor(values),
    ceNoNum: p.coveredBy(p.not(p.filled(blocks)), p.filled(values)),
    xNumberOnBlock: p.noneOf(p.filled(values), p.filled(blocks)),
    xNumberRange: p.numbersWithin({ min: 1, max: p.ofRegion(rooms, p.size) }, p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
    ...(unveils && {
      xHiddenNumber: p.whenAny(p.questionMarks, p.allOf(...Object.values(rulesFor(deducedInRooms(rooms))))),
    }),
  };
}

/** Walls, numbers, black cells and the player's numbers. */
export const roomsWithHoles: readonly p.Layer[] = /* @__PURE__ */ (() => [
  p.walls,
  {
    file: p.choice(p.numbers.file, p.table(p.holes, "#", 1)),
    url: p.inTurn(p.numbers.url, p.holesIfAny),
  },
  {
    ...p.entries(p.numbers, undefined, p.holes),
    gestures: p.writesNumbers({ clues: p.numbers, highest: sizeIn(p.roomsAround(p.holes)) }),
  },
])();
