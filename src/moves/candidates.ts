// Gestures for cells that take nothing but candidates, one in each quarter.
import { numbers } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Fact, Scene } from "../engine/scene.js";
import type { Gestures } from "./gestures.js";
import type { Hand } from "./hand.js";
import { writesNumbers } from "./numbers.js";

/** The cursor starts hidden, and is always in a quarter of its cell. The cells of `barred`, by default those with a number, take none. */
export function writesCandidates(highest: (scene: Scene) => number, barred?: Fact<Mask>): Gestures {
  const takesCandidates = barred && ((scene: Scene, cell: number): boolean => !barred(scene).has(cell));
  const writing = writesNumbers({ plane: numbers, clues: numbers, highest, takesCandidates, onRelease: true });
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
