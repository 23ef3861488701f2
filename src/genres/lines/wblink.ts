import * as p from "../../vocabulary.js";
import { pairRules, paths } from "./paired-clues.js";
import { text } from "./wblink.text.js";

const [WHITE, BLACK] = [1, 2];
const pearls = p.pearls({ unknown: true });
const circles = p.filled(pearls);
const { lcTripleNum, nmNoLine } = pairRules(circles);

const LAST_TRIED_FIRST = [p.Direction.left, p.Direction.right, p.Direction.up, p.Direction.down];

/** The far end of a straight line. Of any other line pzprjs takes the last cell that it finds, depth first. */
function farEnd(links: p.Links, start: number, seen: p.Mask): number {
  let last = start;
  for (let stack = [start], cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (seen.has(cell)) continue;
    seen.add((last = cell));
    for (const way of LAST_TRIED_FIRST) if (links.has(cell, way)) stack.push(p.neighbourOf(links.grid, cell, way));
  }
  return last;
}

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
