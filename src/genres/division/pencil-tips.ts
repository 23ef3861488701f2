// The tips of pencils, given and drawn, and the layout of a board that has them.
import * as p from "../../vocabulary.js";

/** For each `Direction`: how a triangle turns to point that way, and where the side that it stands on lies. */
const POINTS = [
  { turn: 3, x: 0, y: 1, char: "▲" },
  { turn: 7, x: 0, y: -1, char: "▼" },
  { turn: 1, x: 1, y: 0, char: "◄" },
  { turn: 5, x: -1, y: 0, char: "►" },
];

function tipGlyphs(first: number, tone: "grey" | "light"): p.Look["glyphs"] {
  const glyphs = POINTS.map(({ turn, x, y, char }): p.Glyph[] => [
    { shape: "triangle", tone, turn, size: 0.7, at: [x / 2, y / 2], char },
    { shape: "stroke", turn: x ? 2 : 0, weight: 0.08, at: [x / 2, y / 2], char: "" },
  ]);
  return Object.fromEntries(glyphs.map((list, i) => [first + i, list]));
}

/** A `Direction` for each given tip, which has a wall behind it without saying. */
const givenTips = /* @__PURE__ */ p.plane({ name: "givenTips", max: 4, look: { glyphs: tipGlyphs(1, "grey") } });

/** 1 is marked as no tip. 2 to 5 point up, down, left and right. */
const drawnTips = /* @__PURE__ */ p.plane({
  name: "tips",
  holds: "triangles",
  role: "answer",
  max: 5,
  look: { glyphs: { 1: [p.EMPTY_DOT], ...tipGlyphs(2, "light") } },
});

const given = /* @__PURE__ */ p.filled(givenTips);

export const tips = /* @__PURE__ */ p.either(given, p.marked(drawnTips, 2, 5, p.clues));

/** The `Direction` of the tips in some cells. */
export function pointing(scene: p.Scene, cells: p.Column): p.Column {
  const ways = scene.plane(givenTips).atCells(cells);
  return ways.above(0).choose(ways, scene.plane(drawnTips).atCells(cells).minus(1));
}

/** A measure of the cell behind each of some tips. */
export function ofCellBehind(scene: p.Scene, cells: p.Column, measure: p.Measure): p.Interval {
  const ways = pointing(scene, cells);
  const behind = cells.step(ways.and(1).times(2).plus(ways).minus(1));
  return measure(p.placesAt(behind), scene);
}

export const behindGivenTips = /* @__PURE__ */ p.formula((scene) => {
  const [up, down, left, right] = p.DIRECTIONS.map((way) => scene.plane(givenTips).between(way, way));
  return p.Links.leaving([down, up, right, left]);
});

/** A tip that is drawn on a given one points the same way. */
export const tipsKept = /* @__PURE__ */ p.every(
  p.both(given, p.marked(drawnTips, 2, 5)),
  p.value(drawnTips),
  p.sum(p.value(givenTips), 1),
);

/** Among region ids, a tip may have that of its pencil. */
function wallOffTips(scene: p.Scene): void {
  for (const cell of scene.plane(drawnTips).between(2).toArray()) {
    const back = p.opposite(scene.plane(drawnTips).at(cell) - 1);
    if (p.neighbourOf(scene, cell, back) >= 0) scene.plane(p.borders).set(p.edgeOf(scene, cell, back), p.Mark.drawn);
  }
}

export function pencilLayout(): p.Layer[] {
  const number = p.signedToken(p.numbers);
  const clues = {
    // pzprjs writes "5" where a number has been erased.
    file: p.choice(".", ["o", number], p.table(givenTips, "1 2 3 4", 1), "5", "o"),
    url: p.runs(p.choice(p.shortHex(p.numbers), p.alphabet(givenTips, "ghij", 1)), {
      skip: "k",
      limit: "a URL has no place for a number above 255, nor for two clues in a cell",
    }),
  };
  const [colour, tip] = [p.table(p.pencil, "+ -", 1), p.table(drawnTips, "1 2 3 4", 2)];
  const symbols = { "+": 1, U: 2, D: 3, L: 4, R: 5, "^": 2, v: 3, "<": 4, ">": 5, "↑": 2, "↓": 3, "←": 4, "→": 5 };
  const { file, answer } = p.symbols(drawnTips, p.choice(".", tip, colour, [colour, tip]), symbols);
  const { directions, paths } = p.lines.answer!;
  const regions = p.afterReading(p.borders.answer!.regions, wallOffTips);
  return [clues, ...p.wallsAndLines({ ...answer, regions, directions, paths }), { file }];
}
