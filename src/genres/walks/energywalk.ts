import * as p from "../../vocabulary.js";
import { text } from "./energywalk.text.js";
import { leavesNothingOut, sectionsAsNumbered, waysBack } from "./sections.js";
import { coloured as energy, walkLayout, white } from "./terrain.js";

const passedThrough = p.where(energy, p.linksAt(p.steps), p.atLeast(2));

// As in pzprjs, a cell has at least one neighbour on each axis, even on a board of one row or column.
const isBetween = (dx: number, dy: number): p.Fact<p.Mask> =>
  p.formula(({ grid: { all } }) => all.beside(dx, dy).and(all.beside(-dx, -dy)));
const neighbourCount = p.sum(p.howMany(isBetween(1, 0), isBetween(0, 1)), 2);

export const energywalk = p.defineGenre({
  id: "energywalk",
  text,
  layout: walkLayout("light"),
  rules: {
    brNoLine: p.someLine(p.steps),
    lnBranch: p.noBranch(p.steps, white),
    lnCrossExIce: p.noCrossing(p.steps, white),
    ...sectionsAsNumbered(),
    lnNoBranch: p.every(passedThrough, p.linksAt(p.steps), p.atLeast(neighbourCount)),
    lpEnergy: p.every(energy, waysBack, 0),
    lnPlLoop: p.linesConnected(p.steps),
    ...leavesNothingOut(),
  },
});
