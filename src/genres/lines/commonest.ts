// The clues of LIX Loop, whose letters name the commonest kinds of cell along an arrow.
import * as p from "../../vocabulary.js";
import { passed, stepsAvoiding } from "./loops.js";

/** A clue is a sum of 4 for L, 2 for I and 1 for X. */
export const letterSets = /* @__PURE__ */ (() => {
  const lettered = ["X", "I", "IX", "L", "LX", "LI", "LIX"].map((text, i): [number, p.Glyph[]] => [
    i + 1,
    [{ shape: "text", text }],
  ]);
  const look: p.Look = {
    glyphs: {
      ...Object.fromEntries(lettered),
      "*": [{ shape: "text" }],
      [p.Clue.empty]: [{ shape: "fill", tone: "grey", char: "■" }],
    },
  };
  return p.numbersWithArrows(p.numberPlane("symbols", { min: p.Clue.empty, max: 7, look }));
})();

const MANY = 2 ** 26;

/** 1 if a clue's letters cannot be those of the commonest kinds, and else 0. It lacks that if a cell on the way is of no kind. */
export function misnamesCommonest(): p.Measure {
  const settled = p.either(p.either(p.shaded, p.clues), passed);
  const steps = stepsAvoiding(settled);
  const lined = (exits: number): p.Fact<p.Mask> => p.except(p.withExits(steps, exits), p.shaded);
  const kinds = [p.shaded, lined(p.Exits.straight), lined(p.Exits.turn)].map((cells) => p.alongArrow(cells));
  const strays = p.alongArrow(p.not(settled));
  return (places, scene) => {
    const letters = p.clue(places, scene).least;
    const counts = kinds.map((kind) => kind(places, scene));
    const isNamed = counts.map((_, bit) => letters.and(1 << bit).above(0));
    const ceiling = counts.map(({ most }, i) => isNamed[i].choose(most, MANY)).reduce((a, b) => a.min(b));
    // A named kind must reach every other, and exceed those that are not named.
    const floor = counts.map(({ least }, i) => isNamed[i].choose(least, least.plus(1))).reduce((a, b) => a.max(b));
    const isWrong = floor.above(ceiling).or(letters.equals(0));
    return { ...p.exact(isWrong.and(1), strays(places, scene).least.equals(0)), paint: counts[0].paint };
  };
}
