import * as p from "../../vocabulary.js";
import { text } from "./shimaguni.text.js";

const islands = p.regionsOf(p.shaded, p.unwalled);
const islandSize = p.count(p.shaded);
const roomsWithoutZero = p.where(p.rooms, p.count(p.cellsWith(p.numbers, 0)), 0);

export const shimaguni = p.defineGenre({
  id: "shimaguni",
  text,
  layout: [p.since(1, p.walls, p.roomGrid), p.roomNumbers, p.shading, p.candidates],
  rules: {
    cbShade: p.noPairAcrossWall(p.shaded),
    bkShadeDivide: p.every(p.rooms, p.parts(islands), p.atMost(1)),
    bkShadeNe: p.every(p.rooms, islandSize, p.clue),
    bsEqShade: p.allDiffer(p.touching(p.rooms), p.from(1, islandSize)),
    bkNoShade: p.every(roomsWithoutZero, islandSize, p.atLeast(1)),
    xRoomNumbers: p.every(p.rooms, p.count(p.clues), p.atMost(1)),
  },
});
