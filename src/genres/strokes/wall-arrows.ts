// The arrows of Wall Logic, which lead straight away from its numbers.
import * as p from "../../vocabulary.js";
import { lengthAhead, runsAlong } from "./runs-ahead.js";
import { withoutNone } from "./stroke-planes.js";

/** As in a plane of marks, 2 says that nothing is there. */
const [UP, NONE, DOWN, LEFT, RIGHT] = [1, 2, 3, 4, 5];

const arrow = (turn: number): p.Glyph[] => [{ shape: "arrow", turn, size: 0.92, weight: 0.08 }];

const plane = /* @__PURE__ */ (() => {
  const glyphs = { [UP]: arrow(6), [NONE]: [p.EMPTY_DOT], [DOWN]: arrow(2), [LEFT]: arrow(4), [RIGHT]: arrow(0) };
  return p.plane({ name: "arrows", role: "answer", max: RIGHT, look: { glyphs } });
})();

const named = (chars: string): Record<string, number> =>
  Object.fromEntries([UP, DOWN, LEFT, RIGHT].map((value, i) => [chars[i], value]));

/** Numbers, with `Clue.empty` for a black cell, and then the arrows, which hide the tick of their cell. */
export function numbersAndArrows(): p.Layer[] {
  const look: p.Look = { glyphs: { "*": [{ shape: "text" }], [p.Clue.empty]: [{ shape: "fill", tone: "ink" }] } };
  const numbers = p.numberPlane("numbers", { min: p.Clue.empty, look });
  const clues = {
    file: p.choice(".", p.clueToken(numbers), p.table(numbers, "#", p.Clue.empty)),
    url: p.runs(p.choice(p.shortHex(numbers), p.table(numbers, "+", p.Clue.empty)), {
      limit: "a URL has no place for a number above 255",
    }),
  };
  const symbols = Object.assign({ "+": NONE }, ...["1234", "^v<>", "↑↓←→", "UDLR"].map(named)) as Record<
    string,
    number
  >;
  const arrows = p.symbols(
    plane,
    p.choice(".", p.table(plane, named("1234")), p.table(p.ticks(), "-", 1)),
    symbols,
    numbers,
  );
  const simplify = ([value, tick]: readonly number[]): number[] => [withoutNone(value), withoutNone(value) ? 0 : tick];
  return [clues, { ...arrows, file: p.tokens(arrows.file, { simplify }) }];
}

const pointing = (direction: number): p.Fact<p.Mask> => p.marked(plane, [UP, DOWN, LEFT, RIGHT][direction - 1]);

export const arrowCells = /* @__PURE__ */ (() => p.either(pointing(p.Direction.up), p.marked(plane, DOWN, RIGHT)))();

/** The summed length of the arrows that lead away from a cell. */
export const totalLength: p.Measure = (places, scene) => {
  const lengths = p.DIRECTIONS.map((direction) => lengthAhead(direction, pointing(direction))(places, scene));
  const total = (end: "least" | "most"): p.Column => p.Column.sum(lengths.map((one) => one[end]));
  const least = total("least");
  return {
    least,
    most: scene.unfinished ? total("most") : least,
    isCount: true,
    paint: (brush) => lengths.forEach(({ paint }) => paint?.(brush)),
  };
};

/** Every arrow has one of some cells right behind its tail. */
export function arrowsStartAt(origins: p.Fact<p.Mask>): p.Rule {
  const rules = p.DIRECTIONS.map((direction) => {
    const [cells, back] = [pointing(direction), p.opposite(direction)];
    const roots = p.except(p.towards(origins, back), p.towards(cells, back));
    return p.every(runsAlong(direction, cells), p.uncounted(p.count(roots)), p.atLeast(1));
  });
  return p.allOf(...rules);
}
