import * as p from "../../vocabulary.js";
import { behindGivenTips, ofCellBehind, pencilLayout, pointing, tips, tipsKept } from "./pencil-tips.js";
import { text } from "./pencils.text.js";

const areas = p.regionsOf(p.allCells, p.except(p.unparted(), behindGivenTips));

/** The tips that stand at the end of another area, one cell wide. Every tip must, so it counts until it no longer can. */
const fitted = p.formula((scene) => {
  const cells = scene.get(tips).list();
  const behind = (measure: p.Measure): p.Column => ofCellBehind(scene, cells, measure).least;
  const [width, height] = [p.width, p.height].map((measure) => behind(p.ofRegion(areas, measure)));
  const isThin = pointing(scene, cells).above(p.Direction.down).choose(height, width).equals(1);
  return scene.grid.maskOf(cells, isThin.and(behind(p.whichOf(areas)).differs(scene.get(areas).idsAt(cells))));
});

/** For each area, how many tips it has so far. */
function tipCounts(scene: p.Scene): p.Column {
  const cells = scene.get(fitted).list();
  const ids = ofCellBehind(scene, cells, p.whichOf(areas)).least;
  return cells.and(0).plus(1).grouped("sum", ids, scene.get(areas).length, 0);
}

const thick = p.cellsOf(p.where(areas, p.thickness, p.atLeast(2)));

/** The cells of the pencils. Any other area may become one if it can still grow or get a tip, unless it is too thick. */
const bodies = p.formula((scene) => {
  const regions = scene.get(areas);
  const sure = regions.cellsOf(tipCounts(scene));
  if (!scene.unfinished) return sure;
  const open = regions.undecided.or(scene.get(tips).undecided);
  const nearOpen = p.Links.within(scene.grid.all).touching(open).ends();
  return sure.upTo(sure.or(regions.meeting(nearOpen).without(scene.get(thick).sure)));
});

const lines = p.pathsOf(p.steps);
const lineEnds = p.withExits(p.steps, p.Exits.one);
const tipsAtEnds = p.count(p.both(tips, lineEnds));
const lineLength = p.sum(p.ofRegion(lines, p.size), -1);
const pencilLength: p.Measure = (places, scene) => ofCellBehind(scene, places.cells(), p.ofRegion(areas, p.size));
const [writing, lengths] = [p.both(fitted, lineEnds), p.both(bodies, p.positive())];
const zeros = p.cellsWith(p.numbers, 0);

export const pencils = p.defineGenre({
  id: "pencils",
  text,
  layout: pencilLayout(),
  rules: {
    ...p.noForks(p.steps),
    pcMultipleTips: p.every(areas, (_, scene) => ({ ...p.exact(tipCounts(scene)), isCount: true }), p.atMost(1)),
    lnMultipleTips: p.every(lines, tipsAtEnds, p.atMost(1)),
    lnLengthGt: p.every(writing, lineLength, p.atMost(pencilLength)),
    nmSizeGt: p.everyClue(p.regionSize(areas), p.atLeast, lengths),
    ptInPencil: p.noneOf(tips, bodies),
    lnCrossPencil: p.noneOf(p.visited, bodies),
    nmOutsidePencil: p.coveredBy(p.except(p.clues, zeros), bodies),
    ptNoLine: p.every(tips, p.linksAt(p.steps), 1),
    lnNoTip: p.every(lines, tipsAtEnds, p.atLeast(1)),
    nmSizeLt: p.everyClue(p.regionSize(areas), p.atMost, lengths),
    lnLengthLt: p.every(writing, lineLength, p.atLeast(pencilLength)),
    ptNoPencil: p.coveredBy(tips, fitted),
    unusedCell: p.coveredBy(p.allCells, p.either(p.visited, bodies)),
    xNumberRange: p.noneOf(zeros),
    xClueChanged: tipsKept,
  },
});
