// White and black circles that may hold a number. Each colour has a plane, with `Clue.unknown` for a bare circle.
import * as p from "../../vocabulary.js";

function circles(name: string, tone: "paper" | "ink"): p.Plane {
  const circle: p.Glyph = { shape: "circle", tone, size: 0.74 };
  const number: p.Glyph = { shape: "text", tone: tone === "ink" ? "paper" : "ink", size: 0.5 };
  // A text board shows only the labels of a value that has any.
  const colour: p.Glyph[] = tone === "ink" ? [{ shape: "text", text: "", char: "●" }] : [];
  const look = { glyphs: { "*": [circle, ...colour, number], [p.Clue.unknown]: [circle] } };
  return p.numberPlane("circled numbers", { name, look });
}

export const whiteNumbers = /* @__PURE__ */ circles("whiteNumbers", "paper");
export const blackNumbers = /* @__PURE__ */ circles("blackNumbers", "ink");

const token = (plane: p.Plane, colour: number): p.Code => p.sequence(`${colour},`, p.signedToken(plane));

/** In a URL: twice the number, or 0 for none, plus the colour. */
const doubled = (plane: p.Plane, colour: number): p.Code =>
  p.recoded(
    [plane],
    (sum) => p.choice(p.digits(sum), ["-", p.digits(sum, 2)], ["+", p.digits(sum, 3)]),
    (sum) => (sum % 2 === colour ? [sum >> 1 || p.Clue.unknown] : undefined),
    ([number]) => 2 * Math.max(number, 0) + colour,
  );

export const numberedCircles = /* @__PURE__ */ ((): p.Layer => ({
  file: p.choice(".", token(whiteNumbers, 0), token(blackNumbers, 1)),
  url: p.runs(p.choice(doubled(whiteNumbers, 0), doubled(blackNumbers, 1)), {
    limit: "a URL has no place for a 0, a number above 2047, or two circles in a cell",
  }),
}))();
