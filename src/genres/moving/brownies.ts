import * as p from "../../vocabulary.js";
import { text } from "./brownies.text.js";
import { moveRules, movesAreStraight, restingOrLooseEnds, tickedNotes } from "./moving.js";

const blocks = p.numberPlane("block numbers", { max: 8 });
const circles = p.cellPlane("circles", "pearls", "clue", 1);
const clues: p.Layer = {
  file: p.choice(".", p.signedToken(blocks), p.table(circles, "#", 1)),
  url: p.runs(p.choice(p.table(circles, "9", 1), p.shortHex(blocks)), {
    limit: "a URL has no place for a circle on a black cell",
  }),
};

const [{ lnBranch, lnCross, ...onePieceEach }, laIsolate] = moveRules(circles);

export const brownies = p.defineGenre({
  id: "brownies",
  text,
  layout: [clues, p.lines, { file: tickedNotes }],
  gestures: null,
  choices: { lines: p.exceptOn(p.besideAny(p.clues)) },
  aids: [p.showsMoved(circles)],
  rules: {
    lnBranch,
    lnCross,
    laOnBorder: p.noneOf(p.clues, p.visited),
    ...onePieceEach,
    laCurve: movesAreStraight,
    nmCircleNe: p.everyClue(p.around(restingOrLooseEnds(circles))),
    laIsolate,
  },
});
