import * as p from "../../vocabulary.js";
import { largestSize } from "./size-bank.js";

/** Numbers, of which 0 stands for a black circle. */
export const eggClues = /* @__PURE__ */ ((): p.PlaneLayer<p.Code> & { url: p.UrlSection } => {
  const look: p.Look = { glyphs: { "*": [{ shape: "text" }], 0: [{ shape: "circle", tone: "ink" }] } };
  return p.digitsOrHexIn(p.numberPlane("numbers", { look }));
})();

const typing = /* @__PURE__ */ p.writesNumbers({ plane: eggClues, clues: eggClues, highest: largestSize });

/** The cursor is always in a corner of its cell, so keys write only candidates. Arrows keep the corner. */
export const writesCandidates: p.Gestures["key"] = (hand, key) => {
  const { cursor } = hand;
  const slot = (cursor.slot = Math.max(cursor.slot, 0));
  typing.key?.(hand, key);
  if (key !== "shift") cursor.slot = slot;
};
