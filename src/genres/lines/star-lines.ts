// Seiza's numbers and stars, and the gestures that draw stars and lines.
import * as p from "../../vocabulary.js";

const plane = /* @__PURE__ */ p.plane({
  name: "stars",
  holds: "lights",
  role: "answer",
  max: 2,
  look: { glyphs: { 1: [{ shape: "star", size: 0.62 }], 2: [p.EMPTY_DOT] } },
});

/** Deep in their corner, so that a star leaves them legible. */
export function starNumbers(): p.PlaneLayer<p.Code> {
  const look: p.Look = { glyphs: { "*": [{ shape: "text", size: 0.36, at: [-0.3, -0.27] }] } };
  return p.numbersIn(p.numberPlane("room numbers", { look }));
}

export const starLayer = (): p.Layer => p.marks(plane, p.holes);
export const stars = /* @__PURE__ */ (() => p.marked(plane, p.Mark.drawn))();

/** A drag of the left button draws lines, and its click a star. The right one crosses out an edge, or puts dots. */
export function starGestures(): p.Gestures {
  const clicksStar: p.Gestures = {
    planes: [],
    stroke(hand) {
      const [marks, cell] = [hand.scene.plane(plane), hand.cellAtEnd(false)];
      if (cell < 0 || cell !== hand.firstCell) return;
      const isCleared = marks.at(cell) === p.Mark.drawn || p.holeCells(hand.scene).has(cell);
      hand.set(marks, cell, isCleared ? p.Mark.open : p.Mark.drawn);
    },
  };
  return p.firstGesture(
    p.crossesEdge(p.lines),
    p.withButton("right", p.shades({ plane, bare: p.holeCells })),
    p.withButton(
      "left",
      p.firstGesture(p.drawsLines({ barred: p.besideAny(p.holeCells), bare: () => true }), clicksStar),
    ),
  );
}
