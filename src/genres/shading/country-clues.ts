// Clues with a colour, a number or both, and the countries that they stand in.
import * as p from "../../vocabulary.js";
import { polygon } from "./polygon-glyphs.js";

const MOST_COLOURS = 6;

/** Each colour is drawn as a shape, which needs no coloured ink. */
export const colours = /* @__PURE__ */ (() => {
  const glyphs: p.Look["glyphs"] = {
    1: [{ shape: "circle", tone: "paper", size: 0.8 }],
    2: polygon(4, 0.45, "◇", { turn: 1 }),
    3: polygon(3, 0.52, "△", { lower: 0.07 }),
    4: polygon(4, 0.52, "□"),
    5: polygon(5, 0.43, "⬠", { lower: 0.03 }),
    6: polygon(6, 0.43, "⬡"),
  };
  return p.plane({ name: "colours", max: MOST_COLOURS, look: { glyphs } });
})();

const numbers = /* @__PURE__ */ p.numberPlane("numbers", {
  max: 4,
  look: { glyphs: { "*": [{ shape: "text", size: 0.45 }] } },
});

export const clues = /* @__PURE__ */ (() => p.either(p.clues, p.filled(colours)))();

/** A clue is spelt as one number: ten times its colour, plus 1 more than its number if it has one. */
function clueCode(spell: (value: number) => string): p.Code {
  const codes = Array.from({ length: MOST_COLOURS + 1 }, (_, colour) => {
    const values = [colour ? p.Clue.none : p.Clue.unknown, 0, 1, 2, 3, 4];
    const texts = Object.fromEntries(values.map((value, units) => [spell(10 * colour + units), value]));
    return [p.implied(colours, colour), p.table(numbers, texts)];
  });
  return p.choice(...codes);
}

/** The clues and the shading around them, in one grid of a file. */
export const cluesAmongShading = /* @__PURE__ */ ((): p.Layer => {
  const simplify = ([colour, number, mark]: readonly number[]): number[] => [
    colour,
    colour && number === p.Clue.unknown ? p.Clue.none : number,
    (colour || number !== p.Clue.none) && mark === p.Mark.ruledOut ? p.Mark.open : mark,
  ];
  const { answer, barred } = p.shadingAround(clues);
  return {
    file: p.tokens(p.choice(clueCode(String), p.shading.file), { simplify }),
    url: p.runs(
      clueCode((value) => (value < 16 ? "" : "-") + value.toString(16)),
      { limit: "a URL has no place for a question mark with a colour" },
    ),
    answer,
    barred,
    gestures: p.shades({ bare: clues }),
  };
})();
