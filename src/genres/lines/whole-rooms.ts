// All or Nothing's rooms, which are visited, and pencilled, as a whole.
import * as p from "../../vocabulary.js";
import { dragsNotes } from "./dragged-notes.js";
import { passed } from "./loops.js";

const missed = /* @__PURE__ */ p.not(p.visited);

/** The cells at which a line forks, or ends for good. */
const flaws = /* @__PURE__ */ p.formula((scene) => {
  const steps = scene.get(p.steps);
  const ends = steps.withExits(p.Exits.one).and(steps.possible.withExits(p.Exits.one));
  return ends.or(steps.withExits(p.Exits.fork));
});

/** The cells of the rooms that surely have both a cell that the line passes through and one that it misses. */
const partlyVisited = /* @__PURE__ */ p.formula((scene) => {
  const rooms = scene.get(p.rooms);
  return rooms.meeting(scene.get(passed).sure).and(rooms.meeting(scene.get(missed).sure));
});

/** Whether a search, depth first from the room's first cell, meets cells of both kinds before any flaw. */
function showsBothKindsFirst(scene: p.Scene, first: number, seen: p.Mask): boolean {
  const [links, flawed, kinds] = [p.unwalled(scene), flaws(scene), [passed(scene), missed(scene)]];
  const { up, left, right, down } = p.Direction;
  let met = 0;
  for (const cell of p.depthFirst(links, first, [up, left, right, down], seen)) {
    if (flawed.has(cell)) return false;
    met |= +kinds[0].has(cell) + 2 * +kinds[1].has(cell);
    if (met === 0b11) break;
  }
  return true;
}

/** No room is visited only in part. Where a room has a flaw too, pzprjs names whichever its search meets first. */
export function noRoomInPart(): p.Rule {
  const bySearch = p.certain((scene, report) => {
    const [rooms, suspects, seen] = [p.rooms(scene), partlyVisited(scene), scene.grid.emptyMask()];
    const flawCounts = rooms.tally(flaws(scene));
    for (let room = 1; room <= rooms.count; room++) {
      const first = rooms.first(room);
      if (flawCounts.at(room) === 0 || !suspects.has(first) || !showsBothKindsFirst(scene, first, seen)) continue;
      if (report.region(rooms, room)) return;
    }
  });
  return p.allOf(
    p.every(p.where(p.rooms, p.count(flaws), 0), p.uncounted(p.count(partlyVisited)), 0),
    p.whenAny(p.both(flaws, partlyVisited), bySearch),
  );
}

function roomOf(scene: p.Scene, cell: number): number[] {
  const rooms = p.rooms(scene);
  return rooms.cells(rooms.at(cell));
}

/** A click goes through the two pencil marks of a room: forwards with the left button. */
const pencilsRoom: p.Gestures = {
  planes: [],
  stroke(hand) {
    const { scene, clickedCell: cell } = hand;
    const marks = scene.plane(p.pencil);
    const mark = hand.cycled(marks.at(cell));
    for (const other of roomOf(scene, cell)) marks.set(other, mark);
  },
};

export const drawsAndPencilsRooms = (): p.Gestures =>
  p.firstGesture(
    p.withButton("left", p.drawsLines()),
    dragsNotes({ cellsWith: roomOf, dragged: (mark) => (mark + 2) % 3 }),
    pencilsRoom,
  );
