// The pins of Heyapin, which stand on corners and join the rooms that meet there.
import * as p from "../../vocabulary.js";

const glyphs: p.Look["glyphs"] = {
  [p.Mark.drawn]: [{ shape: "circle", size: 0.36, char: "●" }],
  [p.Mark.ruledOut]: [{ shape: "cross", size: 0.26 }],
};
const plane = /* @__PURE__ */ p.plane({ name: "pins", role: "answer", on: "corners", max: 2, look: { glyphs } });

export const pins = /* @__PURE__ */ p.marked(plane, p.Mark.drawn);

/** The left button puts pins on the nearest corners, and the right one crosses. A stroke that starts on its own mark erases. */
const stroke: p.Gestures["stroke"] = (hand) => {
  const marks = hand.scene.plane(plane);
  const own = hand.isRight ? p.Mark.ruledOut : p.Mark.drawn;
  let mark: number | undefined;
  hand.eachPoint((x, y) => {
    const corner = hand.cornerNear(x, y, 0.5, true);
    if (corner < 0) return;
    mark ??= marks.at(corner) === own ? p.Mark.open : own;
    hand.set(marks, corner, mark);
  });
};

export const pinLayer = (): p.Layer => ({
  file: p.table(plane, "0 1 2"),
  answer: p.answerCorners(plane),
  gestures: { planes: [plane], stroke },
});

/** The neighbours with a pin at an end of the edge between them. */
export const pinnedPairs = /* @__PURE__ */ p.formula((scene) => {
  const cells = p.Column.indices(scene.grid.area).on(scene.grid);
  const pairs = (some: p.Mask): p.Links => {
    const pinned = (dx: number, dy: number): p.Mask => scene.grid.maskWhere(some.at(p.cornersAt(cells, scene, dx, dy)));
    return new p.Links(pinned(1, 0).or(pinned(1, 1)), pinned(0, 1).or(pinned(1, 1)));
  };
  const all = scene.get(pins);
  return all.isExact ? pairs(all) : pairs(all.sure).upTo(pairs(all.possible));
});

/** How many rooms meet at a corner. */
export const roomsAtCorner: p.Measure = (places, scene) => {
  const counts = p.regionsBeside(scene.get(p.rooms), places.cells(), scene).map((ids) => ids.above(-1).and(1));
  return { ...p.exact(p.Column.sum(counts)), isCount: true };
};
