import * as p from "../../vocabulary.js";
import { noForks } from "./loops.js";
import { blocksAndNumbers, lengthsAsRemembered, rooms } from "./remembered.js";
import { text } from "./remlen.text.js";
import { roomWalls, wallsBetween, whenWallsDangle } from "./room-loops.js";
import { tourRules, white } from "./tours.js";

export const remlen = p.defineGenre({
  id: "remlen",
  text,
  layout: [roomWalls, blocksAndNumbers, p.directedLines({ barred: p.besideAny(p.filled(p.holes)) })],
  rules: {
    ...noForks(white),
    blRemLength: lengthsAsRemembered(p.walled),
    ...tourRules(),
    xRoomNumbers: p.every(rooms, p.count(p.clues), p.atMost(1)),
    xRemLength: whenWallsDangle(rooms, lengthsAsRemembered(wallsBetween(rooms))),
  },
});
