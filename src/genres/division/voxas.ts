import * as p from "../../vocabulary.js";
import { BLACK, dottedWalls, dottedWallsAndBorders, givenAlong, givenWalls, GREY, WHITE } from "./dotted-walls.js";
import { idsStayJoined } from "./numbered-areas.js";
import { text } from "./voxas.text.js";

const [marked, free] = [p.ruledOutAcross(p.borders), p.unparted()].map((links) => p.except(links, givenWalls));
const possible = p.formula((scene) => scene.get(free).possible);
const areas = p.regionsOf(p.allCells, p.openJoins(marked, possible, { whole: [p.size, p.atMost(3)] }));

const thickness = p.uncounted(p.thickness);
const bars = p.where(p.where(p.finished(areas), p.size, { min: 2, max: 3 }), thickness, 1);
const cellsOf = (some: p.Subject): p.Fact<p.Mask> => p.soFar(p.cellsOf(some));
const inBars = cellsOf(bars);

/** The neighbours whose bars both have some amount, or both lack it. */
function alike(measure: p.Measure, amount: number): p.Fact<p.Links> {
  const having = cellsOf(p.where(bars, measure, amount));
  return p.either(p.linksWithin(having), p.linksWithin(p.except(inBars, having)));
}

const [sameSize, sameWay] = [alike(p.size, 2), alike(p.width, 1)];
const [inBoth, inAny] = [p.both(sameSize, sameWay), p.either(sameSize, sameWay)];
const dots = (colour: number): p.Fact<p.Links> => p.both(p.linksWith(dottedWalls, colour), p.linksWithin(inBars));

export const voxas = p.defineGenre({
  id: "voxas",
  text,
  layout: [p.flag("t"), dottedWallsAndBorders()],
  rules: {
    bdCross: p.whenFlag("t", p.noCrossing(p.either(givenAlong, p.drawnWalls))),
    bkSizeLt2: p.every(areas, p.size, p.atLeast(2)),
    bkNotRect: p.every(p.reaching(areas, p.size, 3), thickness, 1),
    bdVoxasBlack: p.noNeighbours(p.both(dots(BLACK), inAny)),
    bdVoxasGray: p.noNeighbours(p.except(dots(GREY), p.except(inAny, inBoth))),
    bdVoxasWhite: p.noNeighbours(p.except(dots(WHITE), inBoth)),
    bkSizeGt3: p.every(areas, p.size, p.atMost(3)),
    xRegionParted: idsStayJoined(areas),
  },
});
