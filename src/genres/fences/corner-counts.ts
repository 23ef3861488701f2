// What Vertex Slitherlink and Touch Slitherlink share: their numbers look at the corners of a cell.
import * as p from "../../vocabulary.js";
import { atTopLeft } from "./fenced-loops.js";

const visitedAt = (dx: number, dy: number): p.Fact<p.Mask> =>
  p.formula((scene) => scene.get(p.fenceSteps).ends().beside(dx, dy));

/** How many of a cell's corners the loop visits. */
export const visitedCorners = /* @__PURE__ */ (() =>
  atTopLeft(p.howMany(p.endsOf(p.fenceSteps), visitedAt(1, 0), visitedAt(0, 1), visitedAt(1, 1))))();

/** How often the loop comes to the rim of a cell. Each side joins two visits of corners into one, unless it closes a ring. */
export const touches: p.Measure = (places, scene) => {
  const [corners, sides] = [visitedCorners(places, scene), p.sides(p.fenceSteps)(places, scene)];
  const most = corners.most.minus(sides.least.min(3));
  const least = scene.unfinished ? corners.least.minus(sides.most.min(3)).max(corners.least.min(1)) : most;
  return { least, most, isCount: true };
};

/** 1 is a dot that the player expects the loop to visit, and 2 one that it misses. */
const cornerNotes = /* @__PURE__ */ p.plane({
  name: "cornerNotes",
  role: "note",
  on: "corners",
  max: 2,
  look: { glyphs: { 1: [{ shape: "circle", size: 0.22 }], 2: [{ shape: "cross", size: 0.26 }] } },
});

const CORNER_REACH = 0.25;

/** As in Slitherlink, but a click on a corner goes through its notes, and a click ends in the cell where it began. */
function drawsAndNotes(): p.Gestures {
  const usual = p.drawsLines({ plane: p.fences });
  const dragsOnly = p.drawsLines({ plane: p.fences, bare: () => true });
  return {
    ...usual,
    stroke(hand) {
      (hand.isRight ? usual : dragsOnly).stroke(hand);
      if (hand.isSpent) return;
      const first = hand.isRight ? -1 : hand.firstCell;
      if (first >= 0 && first !== hand.cellAtEnd(false)) return;
      const [notes, corner] = [hand.scene.plane(cornerNotes), hand.cornerNear(...hand.end(false), CORNER_REACH, true)];
      if (corner < 0) return usual.stroke(hand);
      hand.set(notes, corner, hand.cycled(notes.at(corner)));
    },
  };
}

export const cornerCountLayout = (): p.Layer[] => [
  p.flag("f"),
  p.smallNumbers,
  p.pencilMarks(),
  p.fences,
  { file: p.table(cornerNotes, "0 1 2"), gestures: drawsAndNotes() },
];
