import * as p from "../../vocabulary.js";
import { clearings } from "./room-parts.js";
import { text } from "./tilecity.text.js";

const cities = p.regionsOf(p.unshaded);
const tileCount = p.parts(p.rooms);

/** Each tile once for each city that it meets, though shading or a wall inside it may leave it in pieces. */
const districts = p.formula((scene): p.Places => {
  const pieces = scene.get(p.where(clearings, p.size, p.atLeast(1)));
  const [city, tile] = [cities, p.rooms].map((regions) => scene.get(regions).idsAt(pieces.cells()));
  return { ...pieces, applies: city.firstAlike(tile).equals(p.Column.indices(pieces.length)) };
});

export const tilecity = p.defineGenre({
  id: "tilecity",
  text,
  layout: [p.roomGrid, p.digitsIn(p.numbers), p.shadingAround(p.numbers)],
  gestures: p.shadesRooms(p.rooms, { barred: p.clues }),
  rules: {
    bkMixed: p.shadedWhole(p.rooms),
    objShaded: p.noneOf(p.shaded, p.clues),
    cs2x2: p.no2x2(p.shaded),
    bsNoSequence: p.every(cities, tileCount, p.atLeast(p.largestMet(p.rooms))),
    bkMaxSizeNe: p.every(p.positive(), p.ofRegion(cities, tileCount), p.clue),
    bsSameNum: p.distinct(districts, p.whichOf(cities), p.ofRegion(p.rooms, p.size)),
    xNumberRange: p.noZero(p.numbers),
  },
});
