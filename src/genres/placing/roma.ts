import * as p from "../../vocabulary.js";
import { allArrive, arrowSteps, withNotedWays } from "./arrow-flows.js";
import { arrowsIn, drawnArrows, givenArrows } from "./arrow-signs.js";
import { values } from "./latin.js";
import { text } from "./roma.text.js";
import { numbersKept } from "./sparse.js";

const GOAL = 5;

const given = givenArrows({ [GOAL]: [{ shape: "circle" }] }, GOAL);
const sign = p.alphabet(given, "12345", 1);
const clues: p.Layer = {
  file: p.choice(".", sign, p.table(given, "-", p.Clue.unknown)),
  url: p.runs(p.choice(sign, p.table(given, ".", p.Clue.unknown)), { skip: "a" }),
};

const arrows = arrowsIn(values);

export const roma = p.defineGenre({
  id: "roma",
  aliases: ["rome"],
  text,
  layout: [p.roomGrid, clues, withNotedWays(drawnArrows({ highestGiven: GOAL }))],
  choices: { entries: p.numbersUpTo(4) },
  rules: {
    bkDupNum: p.distinct(arrows, p.value(values), p.whichOf(p.rooms)),
    stopHalfway: allArrive(p.allCells, arrows, arrowSteps(arrows, values), p.cellsWith(given, GOAL)),
    xClueChanged: numbersKept,
  },
});
