// The gestures of genres whose walls run straight on.
import * as p from "../../vocabulary.js";

const REACH = 0.35;

/** The edges in line with one, both ways as far as a corner that is filled in `stops`, or else the frame. */
function cutThrough(scene: p.Scene, edge: number, stops?: p.Plane): number[] {
  const { cols, rows } = scene;
  const firstVertical = (rows + 1) * cols;
  const isVertical = edge >= firstVertical;
  // An edge goes by its first corner.
  const start = isVertical ? edge - firstVertical : edge + Math.floor(edge / cols);
  const [stride, position, length] = isVertical
    ? [cols + 1, Math.floor(start / (cols + 1)), rows]
    : [1, edge % cols, cols];
  const isOpen = (steps: number): boolean =>
    position + steps > 0 && position + steps < length && !(stops && scene.plane(stops).at(start + steps * stride));
  let [from, to] = [0, 1];
  while (isOpen(from)) from--;
  while (isOpen(to)) to++;
  return Array.from({ length: to - from }, (_, i) => edge + (from + i) * stride);
}

/** As `drawsWalls`, but each wall comes and goes with its whole cut. With `rightTouches`, the right button marks the edges that it touches. */
export function drawsCuts(stops?: p.Plane, { rightTouches = false } = {}): p.Gestures {
  const usual = p.drawsWalls();
  return {
    ...usual,
    stroke(hand) {
      const marks = hand.scene.plane(p.borders);
      let isErasing: boolean | undefined;
      const mark = (edge: number, bit: number, edges = [edge]): void => {
        isErasing ??= (marks.at(edge) & bit) !== 0;
        for (const each of edges) hand.set(marks, each, isErasing ? marks.at(each) & ~bit : marks.at(each) | bit);
      };
      if (hand.followsGrid)
        hand.eachEdgeAlong(REACH, false, (edge) => mark(edge, p.Mark.drawn, cutThrough(hand.scene, edge, stops)));
      else if (hand.isRight && rightTouches) hand.eachEdgeTouched(false, (edge) => mark(edge, p.Mark.ruledOut));
      else usual.stroke(hand);
    },
  };
}
