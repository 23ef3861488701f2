import * as p from "../../vocabulary.js";
import { idsStayJoined } from "./numbered-areas.js";
import { text } from "./sendai.text.js";

const given = [p.implied(p.walls, 1), p.table(p.borders, { 1: p.Mark.open, 5: p.Mark.ruledOut })];
const wallsAndBorders = p.tokens(p.choice(given, p.table(p.borders, "0 2 4 6")), {
  simplify: ([wall, border]) => [wall, wall ? border & p.Mark.ruledOut : border],
});

const cities = p.regionsOf(p.allCells, p.both(p.unparted(), p.unwalled));

export const sendai = p.defineGenre({
  id: "sendai",
  text,
  layout: [{ url: p.walls.url }, p.roomNumbers, { ...p.borders, file: wallsAndBorders }],
  gestures: p.drawsWalls({ given: p.across(p.walled) }),
  rules: {
    bkNoChain: p.hasPartner(p.touching(cities), p.shapeAsPlaced),
    bkCountNe: p.every(p.rooms, p.parts(cities), p.clue),
    bdDeadEnd: p.noDeadEnd(p.either(p.drawnWalls, p.drawnAlong(p.walls)), p.innerCorners),
    xRoomNumbers: p.oneNumberPerRoom,
    xRegionParted: idsStayJoined(cities),
  },
});
