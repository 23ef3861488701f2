// Ovotovata's clues: a room may be grey, and may have a number.
import * as p from "../../vocabulary.js";

export const grey = /* @__PURE__ */ p.cellPlane("grey", "grey cells", "clue", 1);

/** For each room, the top cell of its leftmost column, which speaks for it. */
const heads = /* @__PURE__ */ p.formula((scene) => {
  const [rooms, { grid }] = [scene.get(p.rooms), scene];
  const [up, , left] = rooms.links.leading();
  const cells = up.or(left).not().list();
  const ids = rooms.idsAt(cells);
  const columns = p.column({ cells: () => cells, length: cells.length, paint() {} }, scene).least;
  const isFurther = columns.above(columns.grouped("min", ids, rooms.length, grid.width).at(ids));
  return cells.grouped("min", ids.or(isFurther), rooms.length, grid.area).on(grid);
});

/** For `rooms`: 1 if it is grey, and else 0. */
export const greyness: p.Measure = (_, scene) => p.exact(scene.plane(grey).atCells(scene.get(heads)));

const packedPlane = /* @__PURE__ */ p.numberPlane("numbers", { name: "packed" });
const hex = /* @__PURE__ */ p.anyHex(packedPlane);

/** In a URL: four times 0 for no number, 1 for a question mark or one more than a number, plus 1 if grey. */
const roomCode: p.Code = {
  planes: [p.numbers, grey],
  parse: (cursor, at) =>
    hex
      .parse(cursor, at)
      .filter(([, { packed }]) => (packed & 2) === 0)
      .map(([end, { packed }]) => [
        end,
        { numbers: packed >> 2 === 1 ? p.Clue.unknown : (packed >> 2) - 1, grey: packed & 1 },
      ]),
  spell: ({ numbers, grey: isGrey }) =>
    numbers === 0 ? [] : hex.spell({ packed: 4 * (numbers === p.Clue.unknown ? 1 : numbers + 1) + isGrey }),
};

function headsOf(scene: p.Scene): number[] {
  const cells = heads(scene);
  return Array.from({ length: p.rooms(scene).count }, (_, room) => cells.read(room));
}

function writeRoom(scene: p.Scene, head: number): string {
  const [rooms, numbers, greys] = [p.rooms(scene), scene.plane(p.numbers), scene.plane(grey)];
  const cells = rooms.cells(rooms.at(head));
  const refusal = (cell: number, what: string): Error =>
    p.errorAt("cannot-write", scene, "cells", cell, `a URL has no place for ${what}`);
  const odd = cells.find((cell) => greys.at(cell) !== greys.at(head));
  if (odd !== undefined) throw refusal(odd, "a room that is grey only in part");
  const [clue = head, second] = cells.filter((cell) => numbers.at(cell) !== p.Clue.none).reverse();
  if (second !== undefined) throw refusal(second, "a second number in a room");
  const [text] = roomCode.spell({ numbers: numbers.at(clue), grey: greys.at(head) });
  if (text === undefined) throw refusal(clue, "a 0, nor for a number above 281586");
  return text;
}

export const greyRoomsAndNumbers = /* @__PURE__ */ ((): p.Layer => {
  const number = p.choice(
    p.table(p.roomNumbers, "0", p.Clue.unknown),
    p.converted(p.roomNumbers, /^[1-9]\d*/, Number, String),
  );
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
