// How numbers and marks are put in by mouse and keys.
import * as p from "../../vocabulary.js";

type Options = NonNullable<Parameters<typeof p.writesNumbers>[0]>;
type Keys = NonNullable<Options["keys"]>;

const [CIRCLE, CROSS] = [p.Clue.unknown, p.Clue.empty];

/** The size of a cell's room, and 0 for a cell that is in none. */
export const sizeIn =
  (rooms: p.Fact<p.Regions>) =>
  (scene: p.Scene, cell: number): number =>
    rooms(scene).at(cell) && rooms(scene).size(rooms(scene).at(cell));

/** The first three columns of letters on a keyboard give a circle, a cross and a blank. */
export const markKeys: Keys = (key) =>
  /^[qaz]$/.test(key) ? CIRCLE : /^[wsx]$/.test(key) ? CROSS : /^[edc-]$/.test(key) ? " " : key;

/** The same, where a key pressed again goes between 1 and a circle, or between 2 and a cross. */
export const togglingKeys: Keys = (key, present, isCandidate) => {
  const meant = markKeys(key, present, isCandidate);
  return meant === present || ((key === "1" || key === "2") && present === +key) ? -1 - present : meant;
};

/** Letters are the numbers from 1 on, and 1, 2 and 3 a circle, a cross and a blank. A letter pressed again changes its case, and then goes. */
export const letterKeys: Keys = (key, present, isCandidate) => {
  if (/^\d/.test(key)) return isCandidate ? null : ([CIRCLE, CROSS, p.Clue.none][+key - 1] ?? null);
  if (!/^[a-z]$/.test(key)) return key === "BS" ? p.Clue.none : key;
  const letter = parseInt(key, 36) - 9;
  return present === letter ? letter + 26 : present === letter + 26 ? p.Clue.none : letter;
};

/** Numbers beside given ones, in a plane that also holds circles and crosses. */
export const writesMarked = (plane: p.Plane, options: Options): p.Gestures =>
  p.writesNumbers({ plane, clues: p.numbers, marks: [CIRCLE, CROSS], keys: markKeys, ...options });

/** A drag of the right button crosses out cells without a number, or takes crosses away. With `fromAny`, one with a number decides which too. */
export function dragsCrosses(
  plane: p.Plane,
  { fromAny = false, blocks }: { fromAny?: boolean; blocks?: p.Plane } = {},
): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    const { scene } = hand;
    const values = scene.plane(plane);
    let mark: number | undefined;
    hand.eachCell((cell) => {
      if (blocks && scene.plane(blocks).at(cell)) return;
      const hasNumber = values.at(cell) >= 0 || p.clues(scene).has(cell);
      if (fromAny || !hasNumber) mark ??= values.at(cell) === CROSS ? p.Clue.none : CROSS;
      if (hasNumber) return;
      hand.set(values, cell, mark!);
      hand.set(scene.plane(p.pencil), cell, 0);
    }, true);
  };
  return p.withButton("right", { planes: [], stroke });
}

/** A drag of the left button copies its first cell. In another room a number becomes that room's only one, or else a circle. */
export function copiesWithinRooms(plane: p.Plane): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    const { scene } = hand;
    const [values, given, rooms] = [scene.plane(plane), scene.plane(p.numbers), p.rooms(scene)];
    const shown = (cell: number): number => (given.at(cell) === p.Clue.none ? values : given).at(cell);
    let [room, value] = [0, 0];
    hand.eachCell((cell) => {
      if (room === 0) return void ([room, value] = [rooms.at(cell), shown(cell)]);
      if (given.at(cell) !== p.Clue.none) return;
      if (rooms.at(cell) !== room && value > 0) {
        const numbers = new Set(
          rooms
            .cells(rooms.at(cell))
            .map(shown)
            .filter((number) => number >= 0),
        );
        value = numbers.size === 1 ? [...numbers][0] : CIRCLE;
      }
      room = rooms.at(cell);
      hand.set(values, cell, value);
      hand.set(scene.plane(p.pencil), cell, 0);
    });
  };
  return p.withButton("left", { planes: [], stroke });
}
