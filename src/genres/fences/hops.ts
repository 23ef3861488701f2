// Bunnyhop's lines. Each joins the ends of an edge, and bends into the cell on one side of it.
import * as p from "../../vocabulary.js";
import { atTopLeft } from "./fenced-loops.js";

/** Into the cell above an edge or to its left, and into the other. 2 rules the edge out, as a `Mark` does. */
const [BEFORE, AFTER] = [1, 3];

const bentLine = (side: number, char: string): p.Glyph[] =>
  [-1, 1].map((half) => ({
    ...{ shape: "stroke", size: 0.6, weight: 0.09, char: half < 0 ? char : "" },
    ...{ at: [side / 6, half / 4], turn: 2 + 0.75 * side * half },
  }));

const hops = /* @__PURE__ */ p.plane({
  name: "hops",
  holds: "fences",
  role: "answer",
  on: "edges",
  max: AFTER,
  look: { glyphs: { [BEFORE]: bentLine(-1, "<^"), 2: [{ shape: "cross" }], [AFTER]: bentLine(1, ">v") } },
});

const STEPS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** A bit for each `Direction` in which the player has crossed out a cell's side. */
const crosses = /* @__PURE__ */ (() => {
  const marks = STEPS.map(([x, y]): p.Glyph => ({ shape: "cross", size: 0.14, at: [0.3 * x, 0.3 * y] }));
  const glyphs = Array.from({ length: 16 }, (_, bits) => marks.filter((_mark, way) => (bits >> way) & 1));
  return p.plane({ name: "crosses", role: "note", max: 15, look: { glyphs: Object.fromEntries(glyphs.entries()) } });
})();

/** A line that so far reaches one corner of its cell: 1 to 4, in reading order. */
export const halves = /* @__PURE__ */ (() => {
  const toward = (x: number, y: number): p.Glyph[] => [
    { shape: "stroke", size: 0.56, weight: 0.09, turn: x * y, at: [0.3 * x, 0.3 * y] },
  ];
  const glyphs = { 1: toward(-1, -1), 2: toward(1, -1), 3: toward(-1, 1), 4: toward(1, 1) };
  return p.plane({ name: "halves", role: "note", max: 4, look: { glyphs } });
})();

/** A token is a cell's crosses, plus 16 times its half line. */
function notesCode(): p.Code {
  const tokensFrom = (first: number): string => Array.from({ length: 16 }, (_, bits) => first + bits).join(" ");
  return p.choice(...[0, 1, 2, 3, 4].map((half) => [p.table(crosses, tokensFrom(16 * half)), p.implied(halves, half)]));
}

export const hopLayers = (): p.Layer[] => [
  { file: p.tokens(p.table(hops, "0 1 -1 2"), { frame: true }), answer: p.answerSides(hops) },
  { file: notesCode() },
];

/** An editor offers no line into a black cell, or off the board. */
export const hopChoices: Record<string, p.Choices> = {
  hops(scene, edge) {
    const cells = p.cellsBeside(scene, edge);
    return [BEFORE, AFTER].filter((_, side) => cells[side] >= 0 && !scene.plane(p.holes).at(cells[side]));
  },
};

const drawnWith = (scene: p.Scene, value: number): p.Links => scene.plane(hops).links(1 << value, scene.corners);

/** For each `Direction`, the cells that a line enters by that side. Here a top left corner stands for its cell. */
function enteredBy(before: p.Links, after: p.Links): p.Mask[] {
  return [after.right, before.right.beside(0, 1), after.down, before.down.beside(1, 0)];
}

/** The lines of each kind. More can come only to white cells that have none, by sides that are not crossed out. */
const lines = /* @__PURE__ */ p.formula((scene): [before: p.Links, after: p.Links] => {
  const [before, after] = [drawnWith(scene, BEFORE), drawnWith(scene, AFTER)];
  if (!scene.unfinished) return [before, after];
  const taken = enteredBy(before, after).reduce((some, next) => some.or(next));
  const white = scene.plane(p.holes).filled().not().list();
  const corners = p.cornersAt(white, scene);
  const crossed = scene.plane(crosses).atCells(white);
  const [up, down, left, right] = STEPS.map((_, way) =>
    scene.corners.maskOf(corners, crossed.and(1 << way).equals(0)).without(taken),
  );
  const open = drawnWith(scene, p.Mark.open);
  return [
    before.upTo(before.or(open.and(new p.Links(down.beside(0, -1), right.beside(-1, 0))))),
    after.upTo(after.or(open.and(new p.Links(up, left)))),
  ];
});

export const hopSteps = /* @__PURE__ */ p.formula((scene) => scene.get(lines)[0].or(scene.get(lines)[1]));

const entered = (way: number): p.Fact<p.Mask> => p.formula((scene) => enteredBy(...scene.get(lines))[way]);

/** How many lines pass through a cell. */
export const hopsInCell = /* @__PURE__ */ (() =>
  atTopLeft(p.howMany(entered(0), entered(1), entered(2), entered(3))))();

/** The lines on the frame that bend outwards. */
export const hopsOffBoard = /* @__PURE__ */ p.formula((scene) => {
  const { all } = scene.corners;
  const [before, after] = [drawnWith(scene, BEFORE), drawnWith(scene, AFTER)];
  const inner = (way: number): p.Links => new p.Links(all.beside(0, way), all.beside(way, 0));
  return before.without(inner(-1)).or(after.without(inner(1)));
});
