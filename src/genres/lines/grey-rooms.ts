// Ovotovata's clues: a room may be grey, and may have a number.
import * as p from "../../vocabulary.js";

export const grey = /* @__PURE__ */ p.cellPlane("grey", "grey cells", "clue", 1);

/** For each room, the top cell of its leftmost column, which speaks for it. */
const heads = /* @__PURE__ */ p.formula((scene) => {
  const [rooms, { grid }] = [scene.get(p.rooms), scene];
  const [up, , left] = rooms.links.leading();
  const cells = up.or(left).not().list();
  const ids = rooms.idsAt(cells);
  const columns = p.column(p.placesAt(cells), scene).least;
  const isFurther = columns.above(columns.grouped("min", ids, rooms.length, grid.width).at(ids));
  return cells.grouped("min", ids.or(isFurther), rooms.length, grid.area).on(grid);
});

/** For `rooms`: 1 if it is grey, and else 0. */
export const greyness: p.Measure = (_, scene) => p.exact(scene.plane(grey).atCells(scene.get(heads)));

/** In a URL: four times 0 for no number, 1 for a question mark or one more than a number, plus 1 if grey. */
const roomCode = /* @__PURE__ */ p.recoded(
  [p.numbers, grey],
  p.anyHex,
  (sum) => (sum & 2 ? undefined : [sum >> 2 === 1 ? p.Clue.unknown : (sum >> 2) - 1, sum & 1]),
  ([number, isGrey]) => 4 * (number === p.Clue.unknown ? 1 : number + 1) + isGrey,
);

function headsOf(scene: p.Scene): number[] {
  const cells = heads(scene);
  return Array.from({ length: p.rooms(scene).count }, (_, room) => cells.read(room));
}

function writeRoom(scene: p.Scene, head: number): string {
  const [rooms, numbers, greys] = [p.rooms(scene), scene.plane(p.numbers), scene.plane(grey)];
  const cells = rooms.cells(rooms.at(head));
  const refusal = (cell: number, what: string): Error =>
    p.errorAt("cannot-write", scene, "cells", cell, `a URL has no place for ${what}`);
  const [clue = head, second] = cells.filter((cell) => numbers.at(cell) !== p.Clue.none).reverse();
  if (second !== undefined) throw refusal(second, "a second number in a room");
  const [text] = roomCode.spell({ numbers: numbers.at(clue), grey: greys.at(head) });
  if (text === undefined || numbers.at(clue) === 0) throw refusal(clue, "a 0, nor for a number above 281586");
  return text;
}

export const greyRoomsAndNumbers = /* @__PURE__ */ ((): p.Layer => {
  const number = p.choice(p.table(p.roomNumbers, "0", p.Clue.unknown), p.positiveToken(p.roomNumbers));
  const onHeads = p.runs(roomCode, { places: headsOf });
  return {
    file: p.choice(".", number, [p.table(grey, "-", 1), p.choice("", number)]),
    url: {
      planes: roomCode.planes,
      read(input) {
        onHeads.read(input);
        const greys = input.scene.plane(grey);
        for (const cell of p.rooms(input.scene).meeting(greys.filled()).toArray()) greys.set(cell, 1);
      },
      write: (scene) =>
        headsOf(scene)
          .map((head) => writeRoom(scene, head))
          .join(""),
    },
  };
})();
