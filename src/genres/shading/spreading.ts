// Gestures for a loop among shaded cells that may touch.
import * as p from "../../vocabulary.js";

/** As for other lines among shading, but a drag of the left button from a shaded cell shades, and any stroke that does nothing ends as a click. */
export function drawsOrSpreadsShading(): p.Gestures {
  // A fact would be remembered, and not follow the marks from move to move.
  const isShaded = (scene: p.Scene, cell: number): boolean => scene.plane(p.shading).at(cell) === p.Mark.drawn;
  const isVisited = (scene: p.Scene, cell: number): boolean =>
    p.DIRECTIONS.some((way) => scene.plane(p.lines).at(p.edgeOf(scene, cell, way)) === p.Mark.drawn);
  const lines = p.drawsLines({
    barred: (scene, edge) => p.cellsBeside(scene, edge).some((cell) => isShaded(scene, cell)),
    bare: () => true,
  });
  const dots = p.firstGesture(
    p.crossesEdge(p.lines),
    p.shades({ refuses: ({ scene }, cell) => isVisited(scene, cell) }),
  );
  return {
    planes: [p.lines, p.shading],
    choices: lines.choices,
    stroke(hand) {
      const { scene } = hand;
      const marks = scene.plane(p.shading);
      const put = (cell: number, mark: number): void => {
        if (mark === p.Mark.open || !isVisited(scene, cell)) hand.set(marks, cell, mark);
      };
      if (hand.isRight) dots.stroke(hand);
      else if (isShaded(scene, hand.cellAtEnd(true))) hand.eachCell((cell) => put(cell, p.Mark.drawn));
      else lines.stroke(hand);
      const [last, own] = [hand.cellAtEnd(false), hand.isRight ? p.Mark.ruledOut : p.Mark.drawn];
      if (!hand.isSpent && last >= 0) put(last, marks.at(last) === own ? p.Mark.open : own);
    },
  };
}
