import * as p from "../../vocabulary.js";

type Hand = Parameters<p.Gestures["stroke"]>[0];

/** Gestures that write nothing but candidates: the cursor starts hidden, and is always in a quarter of its cell. */
export function writesInQuarters(highest: (scene: p.Scene) => number): p.Gestures {
  const writing = p.writesNumbers({ plane: p.numbers, clues: p.numbers, highest, onRelease: true });
  const started = new WeakSet<Hand>();

  function stroke(hand: Hand): void {
    const { cursor, points } = hand;
    if (hand.cellAtEnd(false) < 0) return;
    const slot = (cursor.slot = Math.max(cursor.slot, 0));
    cursor.isShown &&= started.has(hand);
    started.add(hand);
    // A click anywhere in a quarter is one in its corner.
    hand.points = hand.end(false).map((at) => Math.floor(at) + (at & 1 ? 0.9 : 0.1));
    writing.stroke(hand);
    hand.points = points;
    if (cursor.slot < 0) cursor.slot = slot;
  }

  function key(hand: Hand, name: string): void {
    const { cursor } = hand;
    const slot = (cursor.slot = Math.max(cursor.slot, 0));
    started.add(hand);
    writing.key?.(hand, name);
    if (name !== "shift") cursor.slot = slot;
  }
  return { planes: [], stroke, key };
}
