// Fake Arrow's layout: arrows that the player may shade, under a line.
import * as p from "../../vocabulary.js";

export const arrowCells = /* @__PURE__ */ (() => p.except(p.filled(p.arrows), p.holeCells))();

const lines = (): p.Layer => p.directedLines({ barred: p.besideAny(p.holeCells) });

export function shadedArrowLayers(): p.Layer[] {
  const arrow = p.alphabet(p.arrows, "1234", 1);
  // Light enough for a line to show on it.
  const look: p.Look = { glyphs: { 1: [{ shape: "fill", tone: "grey" }], 2: [{ shape: "fill", tone: "pale" }] } };
  const shading = p.marks(
    p.plane({ name: "shading", holds: "shading", role: "answer", max: 2, look }),
    p.not(arrowCells),
  );
  const marks = p.choice(p.table(shading, ". 1 +"), p.table(p.pencil, "- = %", 2));
  return [
    p.walls,
    { file: p.choice(".", arrow, p.table(p.holes, "#", 1)), url: p.choice(arrow, p.table(p.holes, "5", 1)) },
    lines(),
    {
      ...shading,
      file: p.tokens(marks, { simplify: ([mark, note]) => [mark, mark ? 0 : note] }),
    },
  ];
}

/** A stroke of the left button that ends on an arrow, and has drawn nothing, shades that or takes the shade away. */
export function drawsAndShadesArrows(): p.Gestures {
  const drawing = lines().gestures!;
  return {
    ...drawing,
    planes: [...drawing.planes, p.shading],
    stroke(hand) {
      const [{ scene }, cell] = [hand, hand.cellAtEnd(false)];
      if (hand.isRight || !arrowCells(scene).has(cell)) return drawing.stroke(hand);
      // In the middle of the cell, the release is no click on an edge.
      hand.points = [...hand.points, ...hand.end(false).map((at) => hand.snap(at))];
      drawing.stroke(hand);
      if (hand.isSpent) return;
      const marks = scene.plane(p.shading);
      let isErasing = marks.at(cell) === p.Mark.drawn;
      // As in pzprjs, a drag that set out to draw does not erase.
      hand.eachCrossing(false, () => void (isErasing = false));
      hand.set(marks, cell, isErasing ? p.Mark.open : p.Mark.drawn);
      scene.plane(p.pencil).set(cell, 0);
    },
  };
}
