import * as p from "../../vocabulary.js";
import { text } from "./kuroclone.text.js";

const units = p.regionsInRooms(p.shaded);
const pointing = p.both(p.clues, p.filled(p.arrows));

/** The number of a clue that points into a room. */
const sizeAsked: p.Measure = (rooms, scene) => {
  const arrows = p.placesAt(scene.get(pointing).list());
  const ids = p.ofTarget(p.rooms, (all) => p.exact(p.Column.indices(all.length)))(arrows, scene).least;
  const sizes = p.value(p.numbers)(arrows, scene).least.grouped("max", ids, rooms.length, 0);
  return p.exact(sizes, sizes.above(0));
};
const bothAsAsked = p.every(units, p.ofRegion(p.rooms, sizeAsked), p.size);

export const kuroclone = p.defineGenre({
  id: "kuroclone",
  text,
  layout: [p.roomGrid, p.arrowNumbers, p.shadingAround(p.arrowNumbers)],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    anNoShade: p.every(pointing, p.ahead(p.shaded), 1),
    anUnitNe: p.every(pointing, p.ofTarget(units, p.size), p.clue),
    bkUnitNe2: p.every(p.rooms, p.parts(units), 2),
    bkDifferentShape: p.allOf(p.allMatch(p.twoParts(p.rooms, units), p.shape), p.corollary(bothAsAsked)),
    anNoArrow: p.coveredBy(p.numbered, pointing),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
