// Gestures for lines beside which the player notes the way that they go.
import { Direction, Mark, type Plane } from "../board/board.js";
import { firstVerticalEdge, mayLieOnFrame } from "../board/geometry.js";
import { exceptOn } from "./choices.js";
import type { EdgeTest } from "./edges.js";
import type { Gestures } from "./gestures.js";
import type { Hand } from "./hand.js";

/** In a plane of notes, in place of a direction: a cross on a line that is drawn. */
export const CROSSED = 5;

/** Lines as usual. A drag of the right button from a cell notes directions, and a click on an edge goes through its notes. */
export function drawsDirectedLines(plane: Plane, notePlane: Plane, barred?: EdgeTest, bare?: EdgeTest): Gestures {
  const frame = mayLieOnFrame(plane);

  function stroke(hand: Hand): void {
    const [lines, notes] = [hand.scene.plane(plane), hand.scene.plane(notePlane)];
    const isLine = (edge: number): boolean => lines.at(edge) === Mark.drawn;
    const noteAt = (edge: number): number => notes.at(edge) || (lines.at(edge) === Mark.ruledOut ? CROSSED : 0);
    const put = (edge: number, hasLine: boolean, note: number): void => {
      if (note && bare?.(hand.scene, edge)) note = noteAt(edge);
      const isBareCross = note === CROSSED && !hasLine;
      hand.set(lines, edge, isBareCross ? Mark.ruledOut : +hasLine);
      hand.set(notes, edge, isBareCross ? 0 : note);
    };
    let isErasing: boolean | undefined;

    if (!hand.isRight) {
      hand.eachCrossing(frame, (edge) => {
        isErasing ??= isLine(edge);
        put(edge, !isErasing && (isLine(edge) || !barred?.(hand.scene, edge)), noteAt(edge) % CROSSED);
      });
      const edge = hand.edgeAtEnd(false, frame);
      if (hand.isSpent || edge < 0) return;
      const back = edge < firstVerticalEdge(hand.scene) ? Direction.up : Direction.left;
      put(edge, isLine(edge), [CROSSED, back, back + 1][[0, CROSSED, back].indexOf(noteAt(edge))] ?? 0);
    } else if (hand.edgeAtEnd(true, frame) >= 0) {
      const note = noteAt(hand.edgeAtEnd(true, frame)) === CROSSED ? 0 : CROSSED;
      hand.eachEdgeTouched(frame, (edge) => put(edge, false, note));
    } else {
      const note = (edge: number, direction: number): void => {
        isErasing ??= noteAt(edge) === direction;
        if (!isErasing || noteAt(edge) === direction) put(edge, isLine(edge), isErasing ? 0 : direction);
      };
      let [lastX, lastY] = [NaN, NaN];
      hand.eachPoint((pointX, pointY) => {
        const [x, y] = [hand.snap(pointX), hand.snap(pointY)];
        if (hand.cellAt(x, y) < 0) return;
        hand.crossing(x, y, x - lastX, y - lastY, frame, note);
        [lastX, lastY] = [x, y];
      }, true);
    }
  }
  return { planes: [plane], choices: { [plane.name]: exceptOn(barred) }, stroke };
}
