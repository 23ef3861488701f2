import * as p from "../../vocabulary.js";
import { lengthLists } from "./length-lists.js";
import { lengthCount, listedLengths, numberCount, questionMarkCount, rooms, unlistedLengths } from "./length-sets.js";
import { text } from "./railpool.text.js";
import { blackCells, tourRules, white } from "./tours.js";

const clueCount = p.sum(numberCount, questionMarkCount);

export const railpool = p.defineGenre({
  id: "railpool",
  text,
  layout: [
    lengthLists,
    { file: blackCells.file }, // Published links lack some walls around black cells, and keep that.
    { file: p.roomGridAround(p.holes).file, url: p.urlWalls() },
    { url: blackCells.url },
    p.lines,
  ],
  gestures: p.drawsLines({ barred: p.besideAny(p.holeCells) }),
  rules: {
    ...p.noForks(p.steps, white),
    segUnclued: p.every(p.where(rooms, questionMarkCount, 0), unlistedLengths, 0),
    clueUnused: p.every(rooms, listedLengths, p.atLeast(numberCount)),
    tooManyUnspecified: p.every(rooms, lengthCount, p.atMost(clueCount)),
    tooFewUnspecified: p.every(rooms, lengthCount, p.atLeast(clueCount)),
    ...tourRules(),
  },
});
