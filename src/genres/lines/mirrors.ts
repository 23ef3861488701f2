// The clues of Reflect Link: triangles that may hold a number, and crosses.
import * as p from "../../vocabulary.js";
import { CROSS } from "./given-crossings.js";

/** A triangle's value names the corner that it fills. */
const [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT, TOP_LEFT, CROSSING] = [1, 2, 3, 4, 5];

const mirrors = /* @__PURE__ */ (() => {
  const triangles = [0, 6, 4, 2].map((turn): p.Glyph[] => [{ shape: "triangle", tone: "ink", turn }]);
  const glyphs = Object.fromEntries([...triangles, CROSS].map((some, i) => [i + 1, some]));
  return p.plane({ name: "mirrors", max: CROSSING, look: { glyphs } });
})();

export const triangles = /* @__PURE__ */ p.cellsWith(mirrors, BOTTOM_LEFT, TOP_LEFT);
export const crosses = /* @__PURE__ */ p.cellsWith(mirrors, CROSSING);

/** The pairs of neighbours with one of a triangle's short sides between them. */
export const backs = /* @__PURE__ */ p.formula((scene) => {
  const filling = (one: number, other: number): p.Mask => scene.plane(mirrors).among((1 << one) | (1 << other));
  return new p.Links(
    filling(TOP_RIGHT, BOTTOM_RIGHT).or(filling(TOP_LEFT, BOTTOM_LEFT).beside(1, 0)),
    filling(BOTTOM_LEFT, BOTTOM_RIGHT).or(filling(TOP_LEFT, TOP_RIGHT).beside(0, 1)),
  );
});

export function mirrorLayer(): p.Layer {
  const label: p.Glyph[] = [
    { shape: "circle", tone: "paper", size: 0.52 },
    { shape: "text", tone: "ink", size: 0.36 },
  ];
  const numbers = p.numberPlane("numbers", { look: { glyphs: { "*": label } } });
  const corner = p.alphabet(mirrors, "1234", BOTTOM_LEFT);
  const code = p.choice(
    p.table(mirrors, "5", CROSSING),
    [corner, p.choice("0", p.digits(numbers))],
    [p.alphabet(mirrors, "6789", BOTTOM_LEFT), p.choice("00", p.digits(numbers, 2))],
  );
  return {
    file: p.choice(".", p.table(mirrors, "+", CROSSING), [corner, p.choice("", p.signedToken(numbers))]),
    url: p.runs(code, {
      skip: "a",
      simplify: ([mirror, number]) => [mirror, Math.max(number, p.Clue.none)],
      limit: "a URL has a place only for the numbers from 1 to 255, on triangles",
    }),
  };
}
