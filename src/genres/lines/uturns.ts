import * as p from "../../vocabulary.js";
import { paths } from "./paired-clues.js";
import { uShaped } from "./stretch-measures.js";
import { text } from "./uturns.text.js";

const pearls = p.cellPlane("pearls", "pearls", "clue", 3);
const [white, black, grey] = [1, 2, 3].map((colour) => p.cellsWith(pearls, colour));
const colour = p.alphabet(pearls, "312", 1);

const lines = p.stretches(p.steps, p.filled(pearls));

export const uturns = p.defineGenre({
  id: "uturns",
  text,
  layout: [{ file: p.choice(".", colour), url: p.runs(colour, { skip: "a" }) }, p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(black) }),
  rules: {
    ...p.noForks(p.steps),
    lnOnShade: p.noneOf(p.visited, black),
    lcNotUTurns: p.allOf(p.every(lines, p.turns, 2), uShaped(lines, p.where(lines, p.turns, 2))),
    lnOnWhite: p.noDeadEnd(p.steps, white),
    lcOnNum: p.noExits(p.steps, p.Exits.through, grey),
    lcDeadEnd: p.every(lines, p.stopsReached, 2),
    lcIsolate: p.eachHolds(paths, grey),
    nmNoLine: p.coveredBy(p.either(white, grey), p.visited),
  },
});
