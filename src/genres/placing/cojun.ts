import * as p from "../../vocabulary.js";
import { text } from "./cojun.text.js";
import { noEqualAdjacent } from "./equal-neighbours.js";
import { filledRoomRules, roomsWithHoles } from "./numbered-rooms.js";

/** The pairs in a room whose upper number is the smaller. As in pzprjs, a question mark is less than any number. */
const smallOnBig = (source: p.Fact<p.Values>, roomsFact: p.Fact<p.Regions>): p.Fact<p.Links> =>
  p.formula((scene) => {
    const { grid } = scene;
    const [values, rooms] = [scene.get(source), scene.get(roomsFact)];
    const uppers = p.Links.within(values.filled()).down.list();
    const lowers = uppers.step(p.Direction.down);
    const isSmaller = values.atCells(uppers).below(values.atCells(lowers));
    return new p.Links(
      grid.emptyMask(),
      grid.maskOf(uppers, isSmaller.and(rooms.idsAt(uppers).equals(rooms.idsAt(lowers)))),
    );
  });

export const cojun = p.defineGenre({
  id: "cojun",
  text,
  layout: roomsWithHoles,
  rules: filledRoomRules(p.holes, (source, rooms) => ({
    nmAdjacent: noEqualAdjacent(source),
    bkSmallOnBig: p.noNeighbours(smallOnBig(source, rooms)),
  })),
});
