import * as p from "../../vocabulary.js";
import { pairRules, paths } from "./paired-clues.js";
import { text } from "./wblink.text.js";

const [WHITE, BLACK] = [1, 2];
const pearls = p.pearls({ unknown: true });
const circles = p.filled(pearls);
const { lcTripleNum, nmNoLine } = pairRules(circles);

const LAST_TRIED_FIRST = [p.Direction.left, p.Direction.right, p.Direction.up, p.Direction.down];

/** The far end of a straight line. Of any other line pzprjs takes the last cell that it finds, depth first. */
const farEnd = (links: p.Links, start: number, seen: p.Mask): number =>
  p.depthFirst(links, start, LAST_TRIED_FIRST, seen).at(-1) ?? start;

/** No line has circles of one colour at both its ends. */
function noLineBetween(colour: number): p.Rule {
  return p.certain((scene, report) => {
    const [lines, coloured] = [paths(scene), scene.plane(pearls).between(colour, colour)];
    const isSuspect = lines.counts(coloured).above(1);
    if (!isSuspect.any()) return;
    const seen = scene.grid.emptyMask();
    for (let line = 1; line <= lines.count; line++) {
      const start = lines.first(line);
      const isWrong = coloured.has(start) && coloured.has(farEnd(lines.links, start, seen));
      if (isWrong && report.region(lines, line)) return;
    }
  });
}

export const wblink = p.defineGenre({
  id: "wblink",
  text,
  layout: [pearls, p.linesBetweenClues],
  gestures: null,
  rules: {
    brNoLine: p.someLine(p.steps),
    lnCross: p.noCrossing(p.steps),
    lcTripleNum,
    lcInvWhite: noLineBetween(WHITE),
    lcInvBlack: noLineBetween(BLACK),
    nmNoLine,
    xLineAstray: p.straightThrough(p.steps, p.not(circles)),
  },
});
