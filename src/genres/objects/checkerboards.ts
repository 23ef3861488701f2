// The corners at which four cells are shaded as on a chessboard, and the symbols that mark them.
import * as p from "../../vocabulary.js";

const quarter = (offset: number): p.Glyph => ({
  shape: "square",
  tone: "ink",
  size: 0.18,
  at: [offset, -offset],
  char: "",
});

const plane = /* @__PURE__ */ (() => {
  const glyphs: p.Glyph[] = [{ shape: "square", tone: "paper", size: 0.38, char: "▞" }, quarter(0.09), quarter(-0.09)];
  return p.plane({ name: "checkerboards", on: "corners", frame: false, look: { glyphs: { 1: glyphs } } });
})();

export const symbols = /* @__PURE__ */ (() =>
  p.layer(plane, { file: p.table(plane, ". 1"), url: p.cornerGaps(plane) }))();

const topLeftCorners = (scene: p.Scene, some: p.Mask): p.Mask => scene.corners.maskOf(p.cornersAt(some.list(), scene));

/** The corners where two shaded cells lie on one diagonal, and two unshaded ones on the other. */
export const chequered = /* @__PURE__ */ p.formula((scene) => {
  const [shaded, unshaded] = [scene.get(p.shaded), scene.get(p.unshaded)];
  const crossed = (some: p.Mask, others: p.Mask): p.Mask =>
    some.and(some.beside(-1, -1)).and(others.beside(-1, 0)).and(others.beside(0, -1));
  const cells = crossed(shaded, unshaded).or(crossed(unshaded, shaded));
  const sure = topLeftCorners(scene, cells);
  return cells.isExact ? sure : sure.upTo(topLeftCorners(scene, cells.possible));
});

/** Whether two cells share a side that has a symbol at one end. */
function mustDiffer(scene: p.Scene, one: number, other: number): boolean {
  const way = p.DIRECTIONS.find((direction) => p.neighbourOf(scene, one, direction) === other);
  if (way === undefined) return false;
  const later = Math.max(one, other);
  const start = later + Math.floor(later / scene.cols);
  const end = start + (way > p.Direction.down ? scene.cols + 1 : 1);
  return scene.plane(plane).at(start) + scene.plane(plane).at(end) > 0;
}

/** Shading where a drag passes over a cell that must differ from the last one that it marked. */
export const shadesAroundSymbols = /* @__PURE__ */ ((): p.Gestures => ({
  ...p.shades(),
  stroke(hand) {
    let last = -1;
    const refuses = (_: unknown, cell: number): boolean => {
      if (last >= 0 && mustDiffer(hand.scene, last, cell)) return true;
      last = cell;
      return false;
    };
    p.shades({ refuses }).stroke(hand);
  },
}))();
