import * as p from "../../vocabulary.js";
import { BLACK, WHITE, castleClues, colours } from "./castle-clues.js";
import { text } from "./castle.text.js";
import { linksAlongArrow } from "./loop-measures.js";
import { stepsAvoiding } from "./loops.js";

const steps = stepsAvoiding(p.clues);
const stepsAhead = linksAlongArrow(steps);
const besideClue = p.besideAny(p.clues);
const arrows = p.filled(p.arrows);
const cluesIn = (colour: number): p.Fact<p.Mask> => p.both(p.clues, p.cellsWith(colours, colour));

export const castle = p.defineGenre({
  id: "castle",
  text,
  layout: [castleClues, p.lines],
  gestures: p.firstGesture(
    p.drawsLines({ barred: besideClue, bare: besideClue }),
    p.withButton("left", p.ticksNumber("release", p.ticks())),
  ),
  rules: {
    brNoLine: p.someLine(steps),
    ...p.noForks(p.steps),
    anLineGt: p.every(arrows, stepsAhead, p.atMost(p.clue)),
    anLineLt: p.every(arrows, stepsAhead, p.atLeast(p.clue)),
    lnDeadEnd: p.noDeadEnd(steps),
    lnPlLoop: p.oneLoop(steps),
    shInside: p.every(cluesIn(BLACK), p.insideLoop(steps), 0),
    cuOutside: p.every(cluesIn(WHITE), p.insideLoop(steps), 1),
    anNoArrow: p.coveredBy(p.numbered, arrows),
    xLineOnClue: p.noneOf(p.visited, p.clues),
  },
});
