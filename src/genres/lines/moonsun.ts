import * as p from "../../vocabulary.js";
import { text } from "./moonsun.text.js";
import { enteredOnceAtMost, everyRoomHas, roomWalls, stepsBetween } from "./room-loops.js";
import { allOrNone, crossesKind, neverBothKinds, roomsVisiting } from "./two-kinds.js";

const [SUN, MOON] = [1, 2];
const sun: p.Glyph[] = [{ shape: "circle", tone: "light", size: 0.66, char: "☼" }];
const moon: p.Glyph[] = [
  { shape: "circle", tone: "ink", size: 0.66, char: "☾" },
  { shape: "circle", tone: "paper", size: 0.5, at: [-0.1, -0.06], char: "" },
];
const sky = p.plane({ name: "sky", max: 2, look: { glyphs: { [SUN]: sun, [MOON]: moon } } });

const neverInARow = (kind: number): p.Rule =>
  p.noNeighbours(p.both(stepsBetween(p.rooms), p.linksWithin(roomsVisiting(sky, kind))));

export const moonsun = p.defineGenre({
  id: "moonsun",
  text,
  layout: [roomWalls, { file: p.table(sky, ". 1 2"), url: p.urlPacked(sky, { base: 3 }) }, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), crossesKind(sky)),
  rules: {
    ...p.noForks(p.steps),
    bkPassTwice: enteredOnceAtMost(),
    bkBothMarksPassed: neverBothKinds(sky),
    bkMSPassedGt2: neverInARow(MOON),
    bkMUPassedGt2: neverInARow(SUN),
    bkNotAllMSPassed: allOrNone(sky, MOON),
    bkNotAllMUPassed: allOrNone(sky, SUN),
    bkNoLine: everyRoomHas(p.visited),
    bkNoMarksPassed: everyRoomHas(p.both(p.filled(sky), p.visited)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
  },
});
