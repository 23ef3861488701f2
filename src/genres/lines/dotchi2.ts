import * as p from "../../vocabulary.js";
import { text } from "./dotchi2.text.js";
import { everyRoomHas, roomWalls } from "./room-loops.js";
import { allOrNone, crossesKind, neverBothKinds } from "./two-kinds.js";

const pearls = p.pearls();
const [WHITE, BLACK] = [1, 2];

export const dotchi2 = p.defineGenre({
  id: "dotchi2",
  text,
  layout: [roomWalls, pearls, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines(), crossesKind(pearls)),
  rules: {
    ...p.noForks(p.steps),
    mashuBStrig: p.noExits(p.steps, p.Exits.straight, p.cellsWith(pearls, BLACK)),
    mashuWCurve: p.noExits(p.steps, p.Exits.turn, p.cellsWith(pearls, WHITE)),
    bkBothMarksPassed: neverBothKinds(pearls),
    bkNotAllMSPassed: allOrNone(pearls, BLACK),
    bkNotAllMUPassed: allOrNone(pearls, WHITE),
    bkNoMarksPassed: everyRoomHas(p.both(p.filled(pearls), p.visited)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
  },
});
