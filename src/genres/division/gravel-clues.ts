// Gravel's circles, holes and numbers, which a file has in one grid with the shading.
import * as p from "../../vocabulary.js";

const [WHITE, BLACK, HOLE] = [1, 2, 3];

const circle = (tone: p.Glyph["tone"]): p.Glyph[] => [{ shape: "circle", tone, size: 0.8 }];
/** Hidden under a black circle, it makes a number there white. */
const darkGround: p.Glyph = { shape: "fill", tone: "shade", size: 0.5, char: "" };
const kinds = /* @__PURE__ */ (() =>
  p.plane({
    name: "symbols",
    max: HOLE,
    look: {
      glyphs: {
        [WHITE]: circle("paper"),
        [BLACK]: [darkGround, ...circle("ink")],
        [HOLE]: [{ shape: "fill", tone: "ink" }],
      },
    },
  }))();

export const [whiteCircles, blackCircles, holes] = /* @__PURE__ */ [WHITE, BLACK, HOLE].map((kind) =>
  p.cellsWith(kinds, kind),
);

export function cluesAndShading(): p.Layer {
  const token = p.choice(
    [p.table(p.shading, "_ # +"), p.table(kinds, { "": 0, a: WHITE, b: BLACK }), p.choice("", p.clueToken(p.numbers))],
    p.table(kinds, "x", HOLE),
  );
  const simplify = ([mark, kind, number]: readonly number[]): number[] => [
    kind === HOLE ? mark & p.Mark.drawn : mark,
    kind,
    number,
  ];
  const holeBits = p.urlPacked(kinds, { values: [0, HOLE] });
  const anyHoles: p.UrlSection = {
    ...p.unlessBlank(kinds, holeBits),
    write: (scene) => (holes(scene).next(0) < 0 ? "" : holeBits.write(scene)),
  };
  return {
    ...p.shadingAround(p.either(whiteCircles, holes)),
    file: p.tokens(token, { simplify }),
    url: p.inTurn(p.urlPacked(kinds, { base: 3 }), p.numbers.url, anyHoles),
  };
}
