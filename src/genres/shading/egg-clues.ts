import * as p from "../../vocabulary.js";
import { largestSize } from "./size-bank.js";

/** Numbers, of which 0 stands for a black circle. */
export const eggClues = /* @__PURE__ */ ((): p.PlaneLayer<p.Code> & { url: p.UrlSection } => {
  const look: p.Look = { glyphs: { "*": [{ shape: "text" }], 0: [{ shape: "circle", tone: "ink" }] } };
  const plane = p.numberPlane("numbers", { look });
  const [short, long] = [p.digitsIn(plane).url, p.numbersIn(plane).url];
  // A URL has decimal digits if they suffice, and else a "-" and hexadecimal ones.
  return p.numbersIn(plane, {
    planes: [plane],
    read(input) {
      if (input.peek() !== "-") return short.read(input);
      input.take();
      long.read(input);
    },
    write: (scene) => (scene.plane(plane).between(10).next(0) < 0 ? short.write(scene) : `-${long.write(scene)}`),
  });
})();

const typing = /* @__PURE__ */ p.writesNumbers({ plane: eggClues, clues: eggClues, highest: largestSize });

/** The cursor is always in a corner of its cell, so keys write only candidates. Arrows keep the corner. */
export const writesCandidates: p.Gestures["key"] = (hand, key) => {
  const { cursor } = hand;
  const slot = (cursor.slot = Math.max(cursor.slot, 0));
  typing.key?.(hand, key);
  if (key !== "shift") cursor.slot = slot;
};
