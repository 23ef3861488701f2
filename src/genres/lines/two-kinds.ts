// Clues of two kinds, 1 and 2, of which the loop picks one in each room.
import * as p from "../../vocabulary.js";

/** The cells of the rooms in which the loop visits a clue of a kind. */
export const roomsVisiting = (clues: p.Plane, kind: number): p.Fact<p.Mask> =>
  p.meeting(p.rooms, p.both(p.cellsWith(clues, kind), p.visited));

export const neverBothKinds = (clues: p.Plane): p.Rule =>
  p.noneOf(p.both(p.filled(clues), p.visited), p.both(roomsVisiting(clues, 1), roomsVisiting(clues, 2)));

/** In each room the loop visits all the clues of a kind, or none. */
export const allOrNone = (clues: p.Plane, kind: number): p.Rule =>
  p.coveredBy(p.both(p.cellsWith(clues, kind), roomsVisiting(clues, kind)), p.visited);

/** A click on a clue crosses out all of its kind in the room, or takes their pencil marks away. */
export const crossesKind = (clues: p.Plane): p.Gestures => ({
  planes: [],
  stroke({ scene, clickedCell: cell }) {
    const [marks, kinds, rooms] = [scene.plane(p.pencil), scene.plane(clues), p.rooms(scene)];
    if (!kinds.at(cell)) return;
    const mark = marks.at(cell) ? 0 : 2;
    for (const other of rooms.cells(rooms.at(cell))) if (kinds.at(other) === kinds.at(cell)) marks.set(other, mark);
  },
});
