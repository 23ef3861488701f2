// Gestures of the genres in which a drag of the right button pencils cells, in place of crossing edges out.
import * as p from "../../vocabulary.js";

/** The square of how far, in half cells, the pointer must move for a drag to start. */
const DRAG_START = 0.1;

export interface NoteOptions {
  /** The cells that are pencilled along with one. */
  cellsWith: (scene: p.Scene, cell: number) => number[];
  /** The pencil mark of a drag, by the one on which it starts. */
  dragged: (mark: number) => number;
}

/** The right button pencils the cells that it is dragged over. Its click on an edge crosses that out. */
export function dragsNotes({ cellsWith, dragged }: NoteOptions): p.Gestures {
  return p.withButton("right", {
    planes: [],
    stroke(hand) {
      const { scene } = hand;
      const [marks, lines, [startX, startY]] = [scene.plane(p.pencil), scene.plane(p.lines), hand.end(true)];
      let mark: number | undefined;
      hand.eachPoint((x, y) => {
        const cell = hand.cellUnder(x, y);
        if (cell < 0 || (mark === undefined && (x - startX) ** 2 + (y - startY) ** 2 <= DRAG_START)) return;
        for (const other of cellsWith(scene, cell)) hand.set(marks, other, (mark ??= dragged(marks.at(cell))));
      }, true);
      const edge = hand.edgeAtEnd(false, false);
      if (!hand.isSpent && edge >= 0)
        hand.set(lines, edge, lines.at(edge) === p.Mark.ruledOut ? p.Mark.open : p.Mark.ruledOut);
    },
  });
}
