import * as p from "../../vocabulary.js";
import { stepsAvoiding } from "./loops.js";
import { text } from "./seiza.text.js";
import { starGestures, starLayer, starNumbers, stars } from "./star-lines.js";
import { white } from "./tours.js";

const clues = {
  file: p.choice(starNumbers().file, p.table(p.holes, "*", 1)),
  url: p.inTurn(p.walls.url, p.urlPacked(p.holes), p.urlRoomNumbers(p.holes)),
};
const rooms = p.roomsAround(p.holes);
const steps = stepsAvoiding(p.holeCells);
const [shining, sky] = [p.both(white, stars), p.except(white, stars)];

export const seiza = p.defineGenre({
  id: "seiza",
  text,
  layout: [clues, { file: p.walls.file }, p.lines, starLayer()],
  gestures: starGestures(),
  rules: {
    starAround: p.noneTouching(stars),
    lnBranch: p.noExits(steps, p.Exits.fork, sky),
    laCurve: p.noExits(steps, p.Exits.turn, sky),
    bkStarGt: p.atMostOneIn(rooms, stars),
    nmLineNe: p.every(shining, p.linksAt(steps), p.ofRegion(rooms, p.clue)),
    lcDeadEnd: p.noDeadEnd(steps, sky),
    nmNoLine: p.coveredBy(shining, p.endsOf(steps)),
    bkStarLt: p.eachHolds(rooms, stars),
    lcDivided: p.linesConnected(steps),
    xLineOnClue: p.noneOf(p.visited, p.holeCells),
    xStarOnBlock: p.noneOf(stars, p.holeCells),
    xNumberOnBlock: p.noneOf(p.clues, p.holeCells),
    xRoomNumbers: p.atMostOneIn(rooms, p.clues),
  },
});
