import * as p from "../../vocabulary.js";
import { text } from "./doubleback.text.js";
import { roomWalls, stepsBetween, wallSteps, whenWallsDangle } from "./room-loops.js";
import { blackCells, tourRules, white } from "./tours.js";

const rooms = p.regionsOf(white, p.unwalled);
const crossedFourTimes = (doors: p.Fact<p.Links>): p.Rule => p.every(rooms, p.linkEnds(doors), 4);

export const doubleback = p.defineGenre({
  id: "doubleback",
  text,
  layout: [roomWalls, blackCells, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines({ barred: p.besideAny(p.holeCells) }), p.pencilsCell()),
  rules: {
    ...tourRules({ bkNotPassTwice: crossedFourTimes(wallSteps) }),
    xNotPassTwice: whenWallsDangle(rooms, crossedFourTimes(stepsBetween(rooms))),
  },
});
