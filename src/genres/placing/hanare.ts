import * as p from "../../vocabulary.js";
import { text } from "./hanare.text.js";
import { values, written } from "./latin.js";
import { choices, layoutWith, oneSizePerRoom } from "./room-sizes.js";
import { cluesKept, occupied } from "./sparse.js";

const number = p.from(0, p.value(values));

/** How far a cell's number lies from the next in a `Direction`. */
const difference =
  (direction: number): p.Measure =>
  (places, scene) => {
    const own = number(places, scene).least;
    const { least: next, applies } = p.ofNext(occupied, direction, number)(places, scene);
    return p.exact(own.max(next).minus(own.min(next)), applies);
  };

const spacedByDifference = (direction: number): p.Rule =>
  p.every(written(values), p.stepsToNext(occupied, direction), p.sum(difference(direction), 1));

export const hanare = p.defineGenre({
  id: "hanare",
  text,
  layout: layoutWith(p.numbers),
  choices,
  rules: {
    ...oneSizePerRoom(occupied, {
      nmDiffDistNe: p.allOf(spacedByDifference(p.Direction.right), spacedByDifference(p.Direction.down)),
    }),
    xClueChanged: cluesKept(),
  },
});
