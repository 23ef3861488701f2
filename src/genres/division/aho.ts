import * as p from "../../vocabulary.js";
import { text } from "./aho.text.js";
import { oneClueEach } from "./rectangles.js";

const areas = p.areas({ whole: [p.count(p.clues), 1] });
const positiveClue = p.from(1, p.clue);

const remainder = p.remainder(p.size, 3);

/** Shape matters only once an area has a clue, and the size that it asks for. */
const withClue = p.where(p.finished(areas), p.count(p.clues), p.atLeast(1));
const wellSized = p.where(withClue, p.size, p.firstOf(positiveClue, p.size));

/** 1 for a rectangle that lacks one corner, and else 0: it has five outward corners, and no hole to break a column. */
const isL: p.Measure = (places, scene) => {
  const regions = scene.get(areas);
  const joins = regions.unparted(p.Links.within(scene.grid.all));
  const [tops, bottoms, lefts, rights] = joins.leading().map((cells) => cells.not());
  const corners = [tops, bottoms].flatMap((ends) => [lefts, rights].map((sides) => regions.counts(ends.and(sides))));
  const hasFive = p.Column.sum(corners).equals(5);
  return p.exact(hasFive.and(regions.counts(tops).equals(p.width(places, scene).least)).and(1));
};

export const aho = p.defineGenre({
  id: "aho",
  text,
  layout: [p.circledNumbers, p.borders],
  rules: {
    ...oneClueEach(areas, p.clues),
    bkNotRect3: p.allRectangles(p.where(wellSized, remainder, p.atLeast(1))),
    bkNotLshape3: p.every(p.where(wellSized, remainder, 0), isL, 1),
    bkSizeNe: p.every(areas, p.size, positiveClue),
    bdDeadEnd: p.noDanglingWall(),
    xNumberRange: p.noZero(p.numbers),
  },
});
