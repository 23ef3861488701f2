// Lines on a board where a click is meant for the cursor.
import type * as p from "../../vocabulary.js";

/** The left button draws only if it is dragged, and then hides the cursor. */
export function onlyDragged(lines: p.Gestures): p.Gestures {
  function stroke(hand: p.Hand): void {
    let isDrag = false;
    if (!hand.isRight) hand.eachCrossing(false, () => (isDrag = true));
    if (isDrag) hand.cursor.isShown = false;
    if (isDrag || hand.isRight) lines.stroke(hand);
  }
  return { ...lines, stroke };
}
