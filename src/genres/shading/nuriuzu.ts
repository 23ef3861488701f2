import * as p from "../../vocabulary.js";
import { text } from "./nuriuzu.text.js";

const given = p.dots({ glyphs: { 1: [{ shape: "circle", tone: "paper", size: 0.36 }] } });
const [onCells, onEdges, onCorners] = [p.filled(given.cells), p.linksWith(given.edges, 1), p.filled(given.corners)];
const underStars = p.either(onCells, p.endsOf(onEdges));

/** The stars that no shading touches. One on a corner never counts, as it would need an unshaded 2×2 square. */
const stars: p.Dots = {
  cells: onCells,
  edges: p.both(onEdges, p.linksWithin(p.unshaded)),
  corners: p.formula((scene) => scene.corners.emptyMask()),
};
const [areas, starCount] = [p.regionsOf(p.unshaded), p.dotsIn(stars)];

/** An area with no star, or with several, fails for that and not for its 2×2 squares. */
const miscounted = p.cellsOf(p.where(areas, starCount, p.otherThan(1)));
const swirls = p.formula((scene) => scene.get(p.unshaded).without(scene.get(miscounted).sure));

export const nuriuzu = p.defineGenre({
  id: "nuriuzu",
  text,
  layout: [p.flag("c"), given, p.shadingAround(underStars)],
  rules: {
    bdPassStar: p.noneOf(p.shaded, underStars),
    cs2x2: p.no2x2(p.shaded),
    bkNoStar: p.every(areas, starCount, p.atLeast(1)),
    bkNotSymSt: p.every(areas, p.sum(p.asymmetry(), p.offCentre(stars)), 0),
    cu2x2: p.no2x2(swirls),
    bkPlStar: p.every(areas, starCount, p.atMost(1)),
    csDivide: p.whenFlag("c", p.connected(p.shaded)),
    xStarOnCorner: p.noneOf(onCorners),
  },
});
