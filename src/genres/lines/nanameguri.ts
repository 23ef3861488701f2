import * as p from "../../vocabulary.js";
import { text } from "./nanameguri.text.js";
import { wallSteps } from "./room-loops.js";
import { acrossSlants, linksMeeting, slantedRooms, slants } from "./slanted-rooms.js";

export const nanameguri = p.defineGenre({
  id: "nanameguri",
  text,
  layout: [
    { file: p.tokens(p.table(p.walls, "0 1"), { frame: true }), url: p.walls.url },
    { file: p.table(slants, ". 1 2"), url: p.urlPacked(slants, { base: 3 }) },
    p.linesWithinFrame(),
  ],
  gestures: p.drawsLines({ frame: true, barred: (scene, edge) => p.cellsBeside(scene, edge).includes(-1) }),
  rules: {
    ceIntersect: p.noneOf(acrossSlants(p.steps)),
    ...p.noForks(p.steps),
    bkPassTwice: p.every(slantedRooms, linksMeeting(wallSteps), p.atMost(2)),
    lnIsolate: p.coveredBy(p.filled(slants), p.visited),
    bkNoLine: p.every(slantedRooms, linksMeeting(p.steps), p.atLeast(1)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
  },
});
