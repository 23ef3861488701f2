import * as p from "../../vocabulary.js";
import { noEqualTouching } from "./equal-neighbours.js";
import { text } from "./meander.text.js";
import { countsWithinRooms } from "./number-drags.js";
import { filledRoomRules, roomsWithHoles } from "./numbered-rooms.js";
import { sizeIn } from "./typing.js";

const rooms = p.roomsAround(p.holes);

/** The numbers that lack the one before or after them among their neighbours in the room. As in pzprjs, a question mark always does. */
const brokenOff = (source: p.Fact<p.Values>): p.Fact<p.Mask> =>
  p.formula((scene) => {
    const [numbers, regions] = [scene.get(source), scene.get(rooms)];
    const cells = numbers.filled().and(regions.members).list();
    const [own, room] = [numbers.atCells(cells), regions.idsAt(cells)];
    const size = p.ofRegion(rooms, p.size)(p.placesAt(cells), scene).least;
    const [before, after] = [own.minus(1), own.plus(1)];
    let [hasBefore, hasAfter, blanks] = [own.below(2), own.below(size).equals(0), own.and(0)];
    for (const next of p.DIRECTIONS.map((way) => cells.step(way))) {
      const other = regions.idsAt(next).equals(room).choose(numbers.atCells(next), p.Clue.empty);
      [hasBefore, hasAfter] = [hasBefore.or(other.equals(before)), hasAfter.or(other.equals(after))];
      if (scene.unfinished) blanks = blanks.plus(other.equals(p.Clue.none).and(1));
    }
    const lacking = hasBefore.choose(0, 1).plus(hasAfter.choose(0, 1));
    return scene.grid.maskOf(cells, lacking.above(blanks).or(own.equals(p.Clue.unknown)));
  });

const ownRules = (source: p.Fact<p.Values>): Record<string, p.Rule> => ({
  nmAround: noEqualTouching(source, p.filled(source)),
  nmNotConsecNeighbors: p.noneOf(brokenOff(source)),
});

const typing = p.writesNumbers({ clues: p.numbers, highest: sizeIn(rooms), onRelease: true });

export const meander = p.defineGenre({
  id: "meander",
  text,
  layout: roomsWithHoles,
  gestures: p.firstGesture(countsWithinRooms(rooms), typing),
  rules: filledRoomRules(p.holes, ownRules, { unveils: false }),
});
