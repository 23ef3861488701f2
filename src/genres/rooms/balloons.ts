// Balloons, which rise, and iron balls, which sink.
import * as p from "../../vocabulary.js";
import { blocks } from "./hashed-blocks.js";

// As in a plane of marks, 2 says that nothing is there.
const [BALLOON, EMPTY, BALL] = [1, 2, 3];
const CYCLE = [0, BALLOON, BALL, EMPTY];

const glyphs: p.Look["glyphs"] = {
  [BALLOON]: [{ shape: "circle", tone: "paper", size: 0.7 }],
  [BALL]: [{ shape: "circle", tone: "shade", size: 0.7 }],
  [EMPTY]: [p.EMPTY_DOT],
};
const plane = /* @__PURE__ */ p.plane({ name: "circles", role: "answer", max: BALL, look: { glyphs } });

/** A press goes through the marks, backwards with the right button. A drag takes balloons only up, and balls only down. */
function stroke(hand: p.Hand): void {
  const { scene } = hand;
  const marks = scene.plane(plane);
  let [last, mark] = [-1, 0];
  hand.eachCell((cell) => {
    if (scene.plane(blocks).at(cell)) return;
    if (last < 0) mark = CYCLE[(CYCLE.indexOf(marks.at(cell)) + (hand.isRight ? 3 : 1)) % 4];
    else if ((mark === BALLOON && cell !== last - scene.cols) || (mark === BALL && cell !== last + scene.cols)) return;
    hand.set(marks, cell, mark);
    scene.plane(p.pencil).set(cell, 0);
    last = cell;
  });
}

export const circles = /* @__PURE__ */ ((): p.Layer => {
  const file = p.choice(p.table(plane, ". 1 + 2"), p.table(p.pencil, "- = %", 2));
  const simplify = ([mark, note]: readonly number[]): number[] => [mark, mark ? 0 : note];
  const symbols = { 1: BALLOON, 2: BALL, "○": BALLOON, "●": BALL, W: BALLOON, B: BALL, "+": EMPTY };
  return {
    ...p.symbols(plane, file, symbols, blocks),
    file: p.tokens(file, { simplify }),
    gestures: {
      planes: [plane],
      choices: { circles: (_, __, usual) => CYCLE.filter((mark) => usual.includes(mark)) },
      stroke,
    },
  };
})();

export const balloons = /* @__PURE__ */ p.marked(plane, BALLOON);
export const balls = /* @__PURE__ */ p.marked(plane, BALL);

/** Those of a kind that could move a row up (-1) or down (1): neither the frame, a block nor one of their own is there. */
export function loose(kind: p.Fact<p.Mask>, dy: number): p.Fact<p.Mask> {
  const free = p.not(p.either(kind, p.filled(blocks)));
  return p.formula((scene) => scene.get(kind).and(scene.get(free).beside(0, dy)));
}
