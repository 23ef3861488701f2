import * as p from "../../vocabulary.js";
import { arcAnswers } from "./arc-answers.js";
import { dots, drawsArcs } from "./arc-strokes.js";
import { arcTokens, bends, doubleTurnsOutside, looseArcs, partings, unbent, withArcs, withoutArcs } from "./arcs.js";
import { text } from "./firewalk.text.js";
import { leavesNothingOut, sectionsAsNumbered } from "./sections.js";
import { oneStrand } from "./strands.js";
import { coloured as fire, walkLayout } from "./terrain.js";

const { straight, three } = p.Exits;

export const firewalk = p.defineGenre({
  id: "firewalk",
  text,
  layout: [
    ...walkLayout("glow", arcTokens),
    { file: p.tokens(p.table(dots, "0 1 2"), { optional: true }), answer: arcAnswers(), gestures: drawsArcs() },
  ],
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch: p.noExitsUnlessCrossing(p.steps, three, withoutArcs, fire),
    lnCross: p.noCrossing(p.steps, p.not(withArcs)),
    lnStraightOnIce: p.noneOf(unbent),
    ...sectionsAsNumbered(),
    lnPlLoop: oneStrand(partings, bends),
    lnDoubleTurn: p.noneOf(doubleTurnsOutside),
    ...leavesNothingOut(p.noneOf(looseArcs), p.noExitsUnlessCrossing(p.steps, three, withArcs)),
    xStraightOnFire: p.noExitsUnlessCrossing(p.steps, straight, withArcs),
  },
});
