import * as p from "../../vocabulary.js";
import { ants, columns, miscount, ranks, unknownsCountOnce, unknownsCountUp } from "./ants.js";
import { text } from "./armyants.text.js";
import { moveRules } from "./moving.js";

const [oneMoveEach, laIsolate] = moveRules(p.numbers);
const knownAnts = p.positive(ranks);
const sideBySide = p.linksWithin(ants);
const onceMoved = (rule: p.Rule): p.Rule => p.onceDecided(p.steps, rule);

export const armyants = p.defineGenre({
  id: "armyants",
  text,
  layout: [{ file: p.numbers.file }, p.pencilMarks(". + - = %"), p.walls, { url: p.numbers.url }, p.lines],
  gestures: null,
  choices: { lines: p.exceptOn(p.across(p.walled)) },
  aids: [p.showsMoved(p.numbers)],
  rules: {
    ...oneMoveEach,
    laOnBorder: p.noLinks(p.both(p.steps, p.walled)),
    bkDupNum: onceMoved(p.distinct(knownAnts, p.value(ranks), p.whichOf(columns))),
    ceNumGtSize: onceMoved(p.every(knownAnts, p.regionSize(columns), p.atLeast(p.value(ranks)))),
    bsAnt: onceMoved(p.noNeighbours(p.except(sideBySide, p.insideOne(columns, sideBySide)))),
    bkWrongNum: onceMoved(p.allOf(p.every(columns, miscount, 0), unknownsCountUp)),
    laIsolate,
    brNoValidNum: p.someOf(p.numbered),
    xAntSkipped: onceMoved(unknownsCountOnce),
  },
});
