import * as p from "../../vocabulary.js";
import { blocksAndNumbers, lengthsAsRemembered, rooms } from "./remembered.js";
import { text } from "./remlen.text.js";
import { roomWalls, wallsBetween, whenWallsDangle } from "./room-loops.js";
import { tourRules, white } from "./tours.js";

export const remlen = p.defineGenre({
  id: "remlen",
  text,
  layout: [roomWalls, blocksAndNumbers, p.directedLines({ barred: p.besideAny(p.holeCells) })],
  rules: {
    ...p.noForks(p.steps, white),
    blRemLength: lengthsAsRemembered(p.walled),
    ...tourRules(),
    xRoomNumbers: p.atMostOneIn(rooms, p.clues),
    xRemLength: whenWallsDangle(rooms, lengthsAsRemembered(wallsBetween(rooms))),
  },
});
