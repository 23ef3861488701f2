import * as p from "../../vocabulary.js";
import { noForks } from "./loops.js";
import { text } from "./moonsun.text.js";
import { enteredOnceAtMost, everyRoomHas, roomWalls, stepsBetween } from "./room-loops.js";

const sun: p.Glyph[] = [{ shape: "circle", tone: "light", size: 0.66, char: "☼" }];
const moon: p.Glyph[] = [
  { shape: "circle", tone: "ink", size: 0.66, char: "☾" },
  { shape: "circle", tone: "paper", size: 0.5, at: [-0.1, -0.06], char: "" },
];
const sky = p.plane({ name: "sky", max: 2, look: { glyphs: { 1: sun, 2: moon } } });

const [suns, moons] = [p.cellsWith(sky, 1), p.cellsWith(sky, 2)];
const visited = (kind: p.Fact<p.Mask>): p.Fact<p.Mask> => p.both(kind, p.visited);
const [inSunlight, inMoonlight] = [suns, moons].map((kind) => p.meeting(p.rooms, visited(kind)));
const neverInARow = (rooms: p.Fact<p.Mask>): p.Rule =>
  p.noNeighbours(p.both(stepsBetween(p.rooms), p.linksWithin(rooms)));

/** A click on a sun or a moon crosses out all of its kind in the room, or takes their pencil marks away. */
const crossesKind: p.Gestures = {
  planes: [],
  stroke({ scene, clickedCell: cell }) {
    const [marks, kinds, rooms] = [scene.plane(p.pencil), scene.plane(sky), p.rooms(scene)];
    if (!kinds.at(cell)) return;
    const mark = marks.at(cell) ? 0 : 2;
    for (const other of rooms.cells(rooms.at(cell))) if (kinds.at(other) === kinds.at(cell)) marks.set(other, mark);
  },
};

export const moonsun = p.defineGenre({
  id: "moonsun",
  text,
  layout: [roomWalls, { file: p.table(sky, ". 1 2"), url: p.packed(sky, { base: 3 }) }, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), crossesKind),
  rules: {
    ...noForks(),
    bkPassTwice: enteredOnceAtMost(),
    bkBothMarksPassed: p.noneOf(visited(p.filled(sky)), p.both(inSunlight, inMoonlight)),
    bkMSPassedGt2: neverInARow(inMoonlight),
    bkMUPassedGt2: neverInARow(inSunlight),
    bkNotAllMSPassed: p.coveredBy(p.both(moons, inMoonlight), p.visited),
    bkNotAllMUPassed: p.coveredBy(p.both(suns, inSunlight), p.visited),
    bkNoLine: everyRoomHas(p.visited),
    bkNoMarksPassed: everyRoomHas(visited(p.filled(sky))),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
  },
});
