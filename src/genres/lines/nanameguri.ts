import * as p from "../../vocabulary.js";
import { text } from "./nanameguri.text.js";
import { wallSteps } from "./room-loops.js";
import { acrossSlants, linksMeeting, slantedRooms, slants } from "./slanted-rooms.js";

// A file lists the edges of the frame too, where the player may put crosses but no line.
const lineGrid = p.tokens(p.table(p.lines, "0 1 -1"), { frame: true });
const lineFile: p.FileSection = {
  planes: lineGrid.planes,
  role: "answer",
  read(input) {
    lineGrid.read(input);
    const lines = input.scene.plane(p.lines);
    if (p.frameEdges(input.scene).some((edge) => lines.at(edge) === p.Mark.drawn))
      throw input.error("bad-token", "a line cannot cross the frame");
  },
  write: (scene) => lineGrid.write(scene),
};

export const nanameguri = p.defineGenre({
  id: "nanameguri",
  text,
  layout: [
    { file: p.tokens(p.table(p.walls, "0 1"), { frame: true }), url: p.walls.url },
    { file: p.table(slants, ". 1 2"), url: p.urlPacked(slants, { base: 3 }) },
    { file: lineFile, answer: p.lines.answer },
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
