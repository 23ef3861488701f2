import * as p from "../../vocabulary.js";
import { stepsAvoiding } from "./loops.js";
import { text } from "./seiza.text.js";
import { starGestures, starLayer, starNumbers, stars } from "./star-lines.js";
import { black, white } from "./tours.js";

const clues = {
  file: p.choice(starNumbers().file, p.table(p.holes, "*", 1)),
  url: p.inTurn(p.walls.url, p.packed(p.holes), p.numbersByRoom(p.holes)),
};
const rooms = p.roomsAround(p.holes);
const steps = stepsAvoiding(black);
const [shining, sky] = [p.both(white, stars), p.except(white, stars)];

export const seiza = p.defineGenre({
  id: "seiza",
  text,
  layout: [clues, { file: p.walls.file }, p.lines, starLayer()],
  gestures: starGestures(),
  rules: {
    starAround: p.noneTouching(stars),
    lnBranch: p.noExits(steps, p.Exits.three | p.Exits.four, sky),
    laCurve: p.noExits(steps, p.Exits.turn, sky),
    bkStarGt: p.every(rooms, p.count(stars), p.atMost(1)),
    nmLineNe: p.every(shining, p.linksAt(steps), p.ofRegion(rooms, p.clue)),
    lcDeadEnd: p.noDeadEnd(steps, sky),
    nmNoLine: p.coveredBy(shining, p.endsOf(steps)),
    bkStarLt: p.every(rooms, p.count(stars), p.atLeast(1)),
    lcDivided: p.linesConnected(steps),
    xLineOnClue: p.noneOf(p.visited, black),
    xStarOnBlock: p.noneOf(stars, black),
    xNumberOnBlock: p.noneOf(p.clues, black),
    xRoomNumbers: p.every(rooms, p.count(p.clues), p.atMost(1)),
  },
});
