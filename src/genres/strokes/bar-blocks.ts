// The layout of Tatebo-Yokobo: numbers on white cells and on black ones, and a bar in each white cell.
import * as p from "../../vocabulary.js";
import { BAR_DIGITS, BAR_GLYPHS, BAR_SYMBOLS } from "./bars.js";
import { strokePlane, withoutNone } from "./stroke-planes.js";

// In a corner, where no bar strikes it through.
const numbers = /* @__PURE__ */ p.numberPlane("numbers", {
  look: { glyphs: { "*": [{ shape: "text", size: 0.46, at: [-0.26, -0.22] }] } },
});

export const blocks = /* @__PURE__ */ p.cellPlane("blocks", "holes", "clue", 1);
export const singleBars = /* @__PURE__ */ strokePlane("bars", BAR_GLYPHS);

/** A question mark on a block says no more than the block. */
function simplify([number, block]: readonly number[]): number[] {
  return [block && number === p.Clue.unknown ? p.Clue.none : number, block];
}

/** "n" is one blank, and "i" with a hexadecimal digit up to 15 of them. */
function urlClues(): p.UrlSection {
  const onBlock = [p.choice(p.alphabet(numbers, "opqrs"), "x"), p.implied(blocks, 1)];
  const item = p.choice(p.shortHex(numbers), onBlock, "n");
  const limit = "a URL has no place for a number above 255, or above 4 on a black cell";
  const singly = p.runs(item, { skip: "", limit, simplify });
  return {
    ...p.runs(p.choice(item, ["i", p.alphabet(p.blanksAfter, "123456789abcdef")]), { skip: "" }),
    write: (scene) => singly.write(scene).replace(/n{2,15}/g, ({ length }) => `i${length.toString(16)}`),
  };
}

export function cluesAndBlocks(): p.Layer {
  const onBlock = [p.choice(p.alphabet(numbers, "eabcd"), "f"), p.implied(blocks, 1)];
  const token = p.choice(".", p.decimal(numbers), p.table(numbers, "?", p.Clue.unknown), onBlock);
  return { file: p.tokens(token, { simplify }), url: urlClues() };
}

/** A cell without a bar is written as "0" if it is white, and as "." if it is black. */
export function barsAroundBlocks(): p.Layer {
  const digits = p.table(singleBars, { 0: p.Mark.open, ...BAR_DIGITS });
  const reader = p.tokens(p.choice(digits, "."));
  const writer = p.tokens(p.choice(digits, [".", p.implied(blocks, 1)]), {
    simplify: ([bar, block]) => [withoutNone(bar), withoutNone(bar) ? 0 : block],
  });
  const file = p.amended(reader, {
    write: (scene) => writer.write(scene),
  });
  return { ...p.symbols(singleBars, digits, { ...BAR_DIGITS, ...BAR_SYMBOLS }), file };
}
