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
function unfused(fused: number): number[] {
  const rank = Math.floor(fused / 5);
  return fused < 0 ? [1, p.Clue.none, 0] : [0, SIGNS[rank] ?? rank - SIGNS.length, fused % 5];
}
const code = p.recoded([boxes, numbers, p.arrows], p.anyHex, unfused, ([isBox, clue, arrow]) =>
  isBox ? p.Clue.unknown : 5 * (clue < 0 ? SIGNS.indexOf(clue) : clue + SIGNS.length) + arrow,
);
const options = {
  limit: "a URL has no place for a number above 225267, a box on a number or an arrow without one",
};

/** Black cells count as blank here, and follow in a section of their own if there are any. */
function exceptBlocks(scene: p.Scene): number[] {
  const [clues, onTop] = [scene.plane(numbers), scene.plane(boxes)];
  return Array.from({ length: clues.length }, (_, cell) => (clues.at(cell) === BLOCK && !onTop.at(cell) ? -1 : cell));
}
const written = p.runs(code, { ...options, places: exceptBlocks });
const blocks = p.urlPacked(numbers, { values: [0, BLOCK] });

export const warehouseClues: p.Layer = {
  file,
  url: {
    ...p.inTurn(p.runs(code, options), p.unlessBlank(numbers, blocks)),
    write: (scene) => written.write(scene) + blocks.write(scene).replace(/^0*$/, ""),
  },
};
