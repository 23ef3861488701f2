// The gestures of Tri-place.
import * as p from "../../vocabulary.js";

const [REACH, LAST_MARK] = [0.35, 2];

/** Walls keep off the blocks, though the mark "no wall" does not. A stroke that changes nothing steps the pencil mark where it ends. */
export function drawsAndPencils(blocks: p.Plane): p.Gestures {
  const [walls, joins] = [p.division({ holes: blocks }).gestures!, p.drawsWalls()];
  return {
    ...walls,
    stroke(hand) {
      (hand.followsGrid ? walls : joins).stroke(hand);
      const [marks, cell] = [hand.scene.plane(p.pencil), hand.cellAtEnd(false)];
      if (hand.isSpent || cell < 0 || hand.scene.plane(blocks).at(cell)) return;
      const next = hand.cycled(hand.hidden.get(cell) ?? marks.at(cell));
      hand.hidden.delete(cell);
      // In pzprjs a drag along a block leaves a mark that shows as none, and steps on as the last one does.
      if (hand.followsGrid) hand.eachEdgeAlong(REACH, false, () => hand.hidden.set(cell, LAST_MARK));
      hand.set(marks, cell, hand.hidden.has(cell) ? 0 : next);
    },
  };
}
