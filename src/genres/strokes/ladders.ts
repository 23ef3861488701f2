import * as p from "../../vocabulary.js";
import { barsIn } from "./bars.js";
import { cutOff, endingOn, leadingNowhere } from "./ladder-ends.js";
import { numbersBesideLadders, ladderPlane, laddersAndNotes } from "./ladder-marks.js";
import { text } from "./ladders.text.js";

const placed = barsIn(ladderPlane);

export const ladders = p.defineGenre({
  id: "ladders",
  text,
  layout: [p.wallsSince(1), numbersBesideLadders(), ...laddersAndNotes()],
  rules: {
    brNoLine: p.someOf(placed.cells),
    lnAdjacent: p.noNeighbours(placed.links),
    ceInvalidLadder: p.noneOf(leadingNowhere(placed)),
    lnNoBorder: p.noneOf(endingOn(placed, p.unwalled)),
    bkLadderNe: p.every(p.rooms, p.count(placed.cells), p.clue),
    lnPlLoop: p.every(p.rooms, cutOff(placed), 0),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
