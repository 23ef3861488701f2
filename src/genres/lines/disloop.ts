import * as p from "../../vocabulary.js";
import { text } from "./disloop.text.js";
import { legClues, legsFit, pointingOnward } from "./leg-lists.js";
import { stepsAvoiding } from "./loops.js";

const steps = stepsAvoiding(p.clues);
const aimed = p.filled(p.arrows);

export const disloop = p.defineGenre({
  id: "disloop",
  text,
  layout: [p.flag("f"), ...legClues, p.lines],
  gestures: p.drawsLines({ barred: p.besideAny(p.clues) }),
  rules: {
    ...p.noForks(p.steps),
    tapaloopError: p.every(p.both(p.clues, aimed), legsFit(p.legs(p.tracks(steps))), 1),
    anLineLt: p.coveredBy(aimed, pointingOnward(steps)),
    anNoArrow: p.coveredBy(p.except(p.clues, p.cellsWith(p.numbers, p.ANY_LENGTH)), aimed),
    lnDeadEnd: p.noDeadEnd(steps),
    ceNoLine: p.whenFlag("f", p.coveredBy(p.not(p.clues), p.endsOf(steps))),
    lnPlLoop: p.oneLoop(steps),
    xLineOnClue: p.noneOf(p.visited, p.clues),
    xNoLoop: p.someLine(steps),
  },
});
