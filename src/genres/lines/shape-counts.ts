// Four numbers before each row and column, which count its turns, straight lines, Ts and crossings.
import * as p from "../../vocabulary.js";
import { shaped } from "./cell-shapes.js";
import { stepsAvoiding } from "./loops.js";
import { dashes, notesInTokens } from "./shape-notes.js";

/** From the grid outwards. */
const SHAPES = /* @__PURE__ */ ((): number[] => [p.Exits.turn, p.Exits.straight, p.Exits.three, p.Exits.four])();

export const counts = /* @__PURE__ */ p.outsideNumbers({ sides: 2, depth: 4, ticked: true });
export const steps = /* @__PURE__ */ stepsAvoiding(p.holeCells);

/** A file has a cell's notes in place of its ".". */
export function clueLayer(): p.Layer {
  const holes = { file: p.table(p.holes, ". #"), url: p.holesIfAny };
  const { file, url } = p.framed(counts, holes, { suffix: notesInTokens });
  const write: p.FileSection["write"] = (scene) => file.write(scene).replaceAll(".[", "[");
  return { url, file: p.amended(file, { planes: [...file.planes, dashes], write }) };
}

const numbersFor = (exits: number): p.Fact<p.Mask> =>
  p.formula((scene) => {
    const { outside } = scene;
    const depths = p.Column.indices(outside.area).and(3);
    return outside.maskWhere(depths.equals(SHAPES.indexOf(exits))).and(scene.plane(counts).filled());
  });

/** The numbers for one of the shapes are right. */
export function shapesCounted(exits: number): p.Rule {
  return p.every(numbersFor(exits), p.ofLine(p.count(shaped(steps, exits))), p.value(counts));
}

/** Where a row or a column is the whole board, pzprjs holds its number against each cell too. No such board has a solution. */
export function noneAlongStrip(exits: number): p.Rule {
  const along = p.where(numbersFor(exits), p.ofLine(p.size), p.greater(p.boardWidth, p.boardHeight));
  return p.onlyIf(({ cols, rows }) => cols === 1 || rows === 1, p.every(along, p.uncounted(p.value(counts)), 0));
}

/** Shows beside each number the shape that it counts. */
export const showsShapes: p.Aid = (scene, shown) => {
  const arm = ([x, y]: number[]): p.Glyph => ({
    ...{ shape: "stroke", tone: "note", size: 0.12, weight: 0.05, turn: 2 * y },
    at: [0.29 + 0.06 * x, 0.3 + 0.06 * y],
  });
  // prettier-ignore
  const [up, down, left, right] = [[0, -1], [0, 1], [-1, 0], [1, 0]].map(arm);
  const glyphs = { 1: [up, right], 2: [left, right], 3: [left, right, down], 4: [left, right, down, up] };
  const plane = p.plane({ name: "shapes", role: "note", on: "outside", sides: 2, depth: 4, max: 4, look: { glyphs } });
  const values = Uint8Array.from(scene.plane(counts).copy(), (count, place) => (count < 0 ? 0 : (place % 4) + 1));
  shown.planes.shapes = { ...plane, values };
};
