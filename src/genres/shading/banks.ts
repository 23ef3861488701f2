// What the genres with a bank of pieces share.
import type * as p from "../../vocabulary.js";

/** The banks that all have a letter for. */
export const POLYOMINOES = {
  p: "337k 15v 24as 24bo 23fg 337i 23rg 334u 335s 33bk 24bk 337o",
  t: "14u 23bg 22u 23f 23eg",
  z: "",
};

/** A URL with no clues may go straight to its bank. */
export function beforeBank(clues: p.Layer & { url: p.UrlSection }): p.Layer {
  return { ...clues, url: { ...clues.url, read: (input) => input.peek() !== "/" && clues.url.read(input) } };
}

/** Refuses a press below the grid. What that ticks off in the bank depends on how pzprjs lays it out. */
export function aboveBank(gestures: p.Gestures): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    if (hand.end(true)[1] >= 2 * hand.scene.rows + 1) hand.refuse("a press in the bank of pieces is not supported");
    gestures.stroke(hand);
  };
  return { ...gestures, stroke };
}
