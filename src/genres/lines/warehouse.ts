// Yajisan-Sokoban's clues: boxes, black cells, and numbers with arrows.
import * as p from "../../vocabulary.js";

/** A number that no count meets. */
export const INFINITE = -4;
export const BLOCK = p.Clue.empty;

export const boxes = p.plane({
  name: "boxes",
  look: { glyphs: { 1: [{ shape: "square", tone: "grey", size: 0.84, char: "□" }] } },
});
const numbers = p.numberPlane("numbers", {
  min: INFINITE,
  look: {
    glyphs: {
      "*": [{ shape: "text" }],
      [INFINITE]: [{ shape: "text", text: "∞" }],
      [BLOCK]: [{ shape: "fill", tone: "ink" }],
    },
  },
});

const number = p.choice(p.decimal(numbers), p.table(numbers, { "-2": p.Clue.unknown, "-4": INFINITE, "-5": BLOCK }));
const file = p.choice(".", p.table(boxes, "#", 1), [p.digits(p.arrows, 1, 5), ",", number]);

/** In a URL a number and its arrow are one: five times the number's rank, plus the arrow. These rank before 0. */
const SIGNS: readonly number[] = [INFINITE, p.Clue.unknown];
const hex = p.anyHex(numbers);

const code: p.Code = {
  planes: [boxes, numbers, p.arrows],
  parse: (cursor, at) =>
    hex.parse(cursor, at).map(([end, { numbers: fused }]): [number, Record<string, number>] => {
      const rank = Math.floor(fused / 5);
      return [end, fused < 0 ? { boxes: 1 } : { numbers: SIGNS[rank] ?? rank - SIGNS.length, arrows: fused % 5 }];
    }),
  spell(fields) {
    const rank = fields.numbers < 0 ? SIGNS.indexOf(fields.numbers) : fields.numbers + SIGNS.length;
    return hex.spell({ numbers: fields.boxes ? p.Clue.unknown : 5 * rank + fields.arrows });
  },
};
const options = {
  limit: "a URL has no place for a number above 225267, a box on a number or an arrow without one",
};

/** Black cells count as blank here, and follow in a section of their own if there are any. */
function exceptBlocks(scene: p.Scene): number[] {
  const [clues, onTop] = [scene.plane(numbers), scene.plane(boxes)];
  return Array.from({ length: clues.length }, (_, cell) => (clues.at(cell) === BLOCK && !onTop.at(cell) ? -1 : cell));
}
const written = p.runs(code, { ...options, places: exceptBlocks });
const blocks = p.packed(numbers, { values: [0, BLOCK] });

export const warehouseClues: p.Layer = {
  file,
  url: {
    ...p.inTurn(p.runs(code, options), p.unlessBlank(numbers, blocks)),
    write: (scene) => written.write(scene) + blocks.write(scene).replace(/^0*$/, ""),
  },
};
