// Gestures for the marks that only help the player.
import { Clue, type Plane } from "../board/board.js";
import { marginsOf } from "../board/geometry.js";
import { numbers, pencil } from "../board/planes.js";
import type { Gestures } from "./gestures.js";
import type { Hand } from "./hand.js";

/** @internal Steps a cell's note through the values from 0 to `count - 1`. Returns whether the cell has a number. */
export function tickNumber(hand: Hand, plane: Plane | undefined, cell: number, step = 1, count = 2): boolean {
  const { scene } = hand;
  if (scene.plane(numbers).at(cell) === Clue.none) return false;
  if (plane) scene.plane(plane).set(cell, (scene.plane(plane).at(cell) + step + count) % count);
  return (hand.isSpent = true);
}

/**
 * A stroke that starts or ends on a number ticks it off, or takes the tick away. Without a plane, it just does nothing else.
 * Of several `kinds` of tick, the right button gives the next and the left one the one before.
 */
export function ticksNumber(end: "press" | "release", plane?: Plane, kinds = 1): Gestures {
  const stroke = (hand: Hand): void =>
    void tickNumber(hand, plane, hand.cellAtEnd(end === "press"), hand.isRight ? 1 : -1, kinds + 1);
  return { planes: [], stroke };
}

/** A press on a number above the grid or to its left ticks it off, or takes the tick away. */
export function ticksOutside(clues: Plane, ticks: Plane): Gestures {
  function stroke(hand: Hand): void {
    const { scene } = hand;
    const [col, row] = hand.end(true).map((value) => hand.snap(value) >> 1);
    const [up, , left] = marginsOf(clues, scene);
    const [{ start, lines, depth }, line, away] = row < 0 ? [up, col, -1 - row] : [left, row, -1 - col];
    const place = start + line * depth + away;
    if (line < 0 || line >= lines || away < 0 || away >= depth || scene.plane(clues).at(place) === Clue.none) return;
    hand.set(scene.plane(ticks), place, scene.plane(ticks).at(place) ^ 1);
  }
  return { planes: [], stroke };
}

/** A click in a cell goes through its two pencil marks: forwards with the left button. */
export function pencilsCell(): Gestures {
  function stroke(hand: Hand): void {
    const [marks, cell] = [hand.scene.plane(pencil), hand.clickedCell];
    if (cell >= 0) hand.set(marks, cell, hand.cycled(marks.at(cell)));
  }
  return { planes: [], stroke };
}
