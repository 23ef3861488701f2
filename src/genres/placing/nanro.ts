import * as p from "../../vocabulary.js";
import { copiesWithinRooms, dragsCrosses, sizeIn, writesMarked } from "./typing.js";
import { values, written } from "./latin.js";
import { text } from "./nanro.text.js";
import { circlesAndCrosses, cluesKept, guessesAre, markedEntries, occupied, unveiledBy, withPencil } from "./sparse.js";

const marked = markedEntries(circlesAndCrosses);
const [count, number] = [p.count(occupied), p.commonValue(values, written(values))];

const unmixed = p.where(p.rooms, p.spread(values, written(values)), 0);
/** In a room of unlike numbers, pzprjs takes a question mark to equal only another, and a circle likewise. */
const noNumber = p.sum(p.value(p.numbers), p.Clue.empty);
const unveiled = unveiledBy(p.firstOf(p.ofRegion(unmixed, p.firstOf(number, count)), noNumber));
const equalPairs = p.both(p.linksWithin(p.both(occupied, p.filled(unveiled))), p.equalNeighbours(unveiled));

export const nanro = p.defineGenre({
  id: "nanro",
  text,
  layout: [p.wallsSince(1), p.numbers, withPencil(marked)],
  gestures: p.firstGesture(
    copiesWithinRooms(marked),
    dragsCrosses(marked),
    writesMarked(marked, { highest: sizeIn(p.rooms), corners: [], onRelease: true }),
  ),
  rules: {
    nm2x2: p.no2x2(occupied),
    cbSameNum: p.noNeighbours(p.both(p.walled, equalPairs)),
    bkPlNum: p.oneValuePerRegion(p.rooms, values, written(values)),
    nmCountGt: p.every(p.rooms, count, p.atMost(number)),
    nmDivide: p.connected(occupied),
    nmCountLt: p.every(p.rooms, count, p.atLeast(number)),
    bkNoNum: p.every(p.rooms, count, p.atLeast(1)),
    xClueChanged: cluesKept(),
    xHiddenNumber: guessesAre(p.ofRegion(p.rooms, count)),
  },
});
