import * as p from "../../vocabulary.js";
import { galaxyGestures } from "./galaxy-clicks.js";
import { text } from "./tentaisho.text.js";

const star = (tone: "paper" | "ink"): p.Glyph[] => [{ shape: "circle", tone, size: 0.36 }];
const given = p.dots({ glyphs: { 1: star("paper"), 2: star("ink") } }, p.holes);

const sky = p.not(p.holeCells);
const [onCells, onEdges, onCorners] = [p.filled(given.cells), p.linksWith(given.edges, 1, 2), p.filled(given.corners)];
const walls = p.drawnAcross(p.borders);
const wallCorners = p.either(p.endsOf(p.drawnWalls), p.both(p.cornersOf(p.holeCells), p.cornersOf(sky)));

/** The stars that no wall runs through yet. */
const stars: p.Dots = {
  cells: onCells,
  edges: p.formula((scene) => scene.get(onEdges).without(scene.get(walls).sure)),
  corners: p.formula((scene) => scene.get(onCorners).without(scene.get(wallCorners).sure)),
};
const starCount = p.dotsIn(stars);
const galaxies = p.areas({ cells: sky, whole: [starCount, p.atMost(1)], neverParted: onEdges });

export const tentaisho = p.defineGenre({
  id: "tentaisho",
  text,
  layout: [given, { url: p.holesIfAny }, p.division({ holes: p.holes }), p.pencilMarks()],
  gestures: galaxyGestures(given),
  rules: {
    bdPassStar: p.allOf(p.noLinks(p.both(onEdges, walls)), p.noneOf(onCorners, wallCorners)),
    bkNoStar: p.every(galaxies, starCount, p.atLeast(1)),
    bkNotSymSt: p.every(galaxies, p.sum(p.asymmetry(), p.offCentre(stars)), 0),
    bkPlStar: p.every(galaxies, starCount, p.atMost(1)),
    xStarInHole: p.allOf(
      p.noneOf(onCells, p.holeCells),
      p.noLinks(p.except(onEdges, p.linksWithin(sky))),
      p.noneOf(onCorners, p.cornersOf(p.holeCells)),
    ),
  },
});
