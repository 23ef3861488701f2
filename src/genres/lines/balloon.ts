import * as p from "../../vocabulary.js";
import { text } from "./balloon.text.js";
import {
  amongGrey,
  amongWhite,
  balloonLayers,
  balloonRules,
  grey,
  noStringBetween,
  selfContacts,
  stringSteps,
  walls,
} from "./balloons.js";

export const balloon = p.defineGenre({
  id: "balloon",
  text,
  layout: [p.flag("a"), ...balloonLayers()],
  gestures: null,
  choices: { lines: p.exceptOn(p.across(amongGrey)), borders: p.exceptOn(p.across(amongWhite)) },
  rules: {
    ...p.noForks(p.steps),
    lcOnNum: p.noExits(p.steps, p.Exits.through, p.clues),
    lnAdjacent: p.whenFlag("a", p.noNeighbours(selfContacts), false),
    lnNoIce: noStringBetween(p.clues),
    lcIsolate: noStringBetween(grey),
    lnHasLoop: p.noClosedLine(p.steps),
    ...balloonRules(),
    lnDeadEnd: p.noDeadEnd(stringSteps, p.not(p.either(p.clues, grey))),
    ceNoLine: p.coveredBy(p.not(grey), p.endsOf(stringSteps)),
    xWallAstray: p.noLinks(p.both(walls, amongWhite)),
    xNumberOnBlock: p.noneOf(p.clues, grey),
  },
});
