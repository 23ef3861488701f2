import * as p from "../../vocabulary.js";
import { passed, stepsAvoiding } from "./loops.js";
import { passesFit, passLengths } from "./ring-passes.js";
import { text } from "./tapaloop.text.js";

const steps = stepsAvoiding(p.either(p.clues, passed));

export const tapaloop = p.defineGenre({
  id: "tapaloop",
  text,
  layout: [passLengths, p.lines, p.pencilMarks()],
  gestures: p.firstGesture(p.drawsLines({ barred: p.besideAny(p.clues) }), p.pencilsCell()),
  rules: {
    ...p.noForks(p.steps),
    tapaloopError: p.every(p.clues, passesFit(steps), 1),
    lnDeadEnd: p.noDeadEnd(steps),
    lnPlLoop: p.oneLoop(steps),
    xLineOnClue: p.noneOf(p.visited, p.clues),
    xNoLoop: p.someLine(steps),
  },
});
