import * as p from "../../vocabulary.js";
import { text } from "./dotchi.text.js";
import { roomWalls } from "./room-loops.js";

const pearls = p.pearls();
const [white, black] = [p.cellsWith(pearls, 1), p.cellsWith(pearls, 2)];

const whiteWith = (exits: number): p.Measure => p.count(p.both(white, p.withExits(p.steps, exits)));

export const dotchi = p.defineGenre({
  id: "dotchi",
  text,
  layout: [roomWalls, pearls, p.lines, p.pencilMarks()],
  gestures: p.drawsLines({ barred: p.besideAny(black) }),
  rules: {
    ...p.noForks(p.steps),
    lnOnShade: p.noneOf(black, p.visited),
    bkNoMatch: p.every(p.rooms, p.uncounted(p.lesser(whiteWith(p.Exits.straight), whiteWith(p.Exits.turn))), 0),
    lnIsolate: p.coveredBy(white, p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    xNoLoop: p.someLine(p.steps),
  },
});
