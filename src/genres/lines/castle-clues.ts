// Castle Wall's clues: grey, white or black cells that may hold a number and an arrow.
import * as p from "../../vocabulary.js";

export const [WHITE, BLACK] = [1, 2];

const side = (x: number, y: number): p.Glyph => ({
  ...{ shape: "stroke", tone: "ink", weight: 0.06, char: "" },
  ...{ at: [x, y], turn: x ? 2 : 0 },
});
const block: p.Glyph[] = [
  { shape: "fill", tone: "grey" },
  ...[-0.5, 0.5].flatMap((offset) => [side(offset, 0), side(0, offset)]),
];
const numbers = p.numberPlane("numbers", {
  look: { glyphs: { "*": [...block, { shape: "text" }], [p.Clue.unknown]: block } },
});

/** A clue without a colour is grey. */
export const colours = p.plane({
  name: "colours",
  max: BLACK,
  look: {
    glyphs: { [WHITE]: [{ shape: "fill", tone: "paper", char: "□" }], [BLACK]: [{ shape: "fill", tone: "ink" }] },
  },
});

/** A token is "<arrow>,<number>,<colour>", where a tick adds this to the colour. */
const TICKED = 4;
const ticks = p.ticks();

const number = p.choice(p.clueToken(numbers), p.table(numbers, "-1", p.Clue.none));
const grid = p.tokens(p.choice([p.digits(p.arrows, 1, 10), ",", number, ",", p.digits(colours, 1, 10)], "."), {
  // A grid holds three planes at most, so the ticks are taken off before it reads and put on after it writes.
  suffix: {
    read(token, scene, cell) {
      if (!/,[4-6]$/.test(token)) return token;
      scene.plane(ticks).set(cell, 1);
      return token.replace(/\d$/, (digit) => `${+digit - TICKED}`);
    },
    write: () => "",
  },
});

const file = /* @__PURE__ */ p.amended(grid, {
  planes: [...grid.planes, ticks],
  write(scene) {
    let cell = 0;
    return grid.write(scene).replace(/\d(?= )/g, (digit) => `${+digit + TICKED * scene.plane(ticks).at(cell++)}`);
  },
});

const code = p.sequence(p.digits(colours, 1, 3), p.arrowHex(numbers));
const options = { skip: "a", limit: "a URL has no place for a number above 4095" };

/** The editor of pzprjs leaves an arrow behind when a clue is erased. It means nothing, and a URL passes over it. */
function cluesOnly(scene: p.Scene): number[] {
  const clues = scene.plane(numbers);
  return Array.from({ length: clues.length }, (_, cell) => (clues.at(cell) === p.Clue.none ? -1 : cell));
}
const written = p.runs(code, { ...options, places: cluesOnly });

export const castleClues: p.Layer = {
  file,
  url: { ...p.runs(code, options), write: (scene) => written.write(scene) },
};
