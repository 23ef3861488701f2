import * as p from "../../vocabulary.js";
import { visitsEveryDot } from "./fenced-loops.js";
import { text } from "./lither.text.js";

const lines = p.fenceSteps;

/** A line lies on a ring exactly if no way leads around it, from one of its sides to the other. */
const onRings = p.formula((scene) => {
  const drawn = scene.get(p.linksThroughFrame(p.fences, p.Mark.drawn)).sure;
  const { all } = scene.surround;
  return drawn.without(new p.Regions(all, p.Links.within(all).without(drawn)).unparted(drawn));
});

/** On an unfinished board, a tree may also grow from each dot that is still bare. */
const treesAfterFirst = p.formula((scene) => {
  const links = scene.get(lines);
  const trees = new p.Regions(links.ends().possible, links.sure);
  return trees.cellsOf(p.Column.indices(trees.length));
});

const settledDots = p.formula((scene) => scene.get(lines).possible.without(scene.get(lines).sure).ends().not());

export const lither = p.defineGenre({
  id: "lither",
  text,
  layout: [p.smallNumbers, p.since(1, p.pencilMarks()), p.fences],
  rules: {
    brNoLine: p.someLine(lines),
    lnHasLoop: p.noLinks(onRings),
    lnSnLine: p.someOf(treesAfterFirst),
    lnNoBranchOrTerm: p.allOf(p.noExits(lines, p.Exits.two, settledDots), visitsEveryDot()),
    nmLineNe: p.everyClue(p.sides(lines)),
  },
});
