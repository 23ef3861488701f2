import * as p from "../../vocabulary.js";
import { placesTriangles } from "./triangle-strokes.js";
import { text } from "./shakashaka.text.js";

/** 1 is marked empty. 2 to 5 are triangles, black at the bottom left, bottom right, top right and top left. */
const plane = p.cellPlane("triangles", "triangles", "answer", 5);
const file = p.choice(p.table(plane, ". + 2 3 4 5"), p.table(p.pencil, "-", 1));
const triangles = p.symbols(plane, file, { "+": 1, 2: 2, 3: 3, 4: 4, 5: 5, "◣": 2, "◢": 3, "◥": 4, "◤": 5 }, p.numbers);

/** 5 is a black cell without a number. */
const blocks = { ...p.blockNumbers, file: p.choice(p.table(p.blockNumbers, "5", p.Clue.unknown), p.blockNumbers.file) };

const halved = p.marked(plane, 2, 5);
const shapes = [2, 3, 4, 5].map((value) => p.marked(plane, value));

/** The pairs of cells whose shared edge has black on a side. */
const blocked = p.formula((scene) => {
  const [bottomLeft, bottomRight, topRight, topLeft] = shapes.map((shape) => scene.get(shape));
  const right = bottomRight.or(topRight).or(bottomLeft.or(topLeft).beside(1, 0));
  return new p.Links(right, bottomLeft.or(bottomRight).or(topLeft.or(topRight).beside(0, 1)));
});
const whiteAreas = p.regionsOf(p.not(p.clues), p.except(p.linksWithin(p.allCells), blocked));

/** For each triangle, the two ways in which its white half opens, as `withExits` takes them. */
const OPENINGS = [1 << (1 + 8), 1 << (1 + 4), 1 << (2 + 4), 1 << (2 + 8)];

/** A slanted rectangle goes on through every white side of its cells, and does not meet itself at a black one. */
const links = p.linksOf(whiteAreas);
const opened = shapes.reduce(
  (some, shape, i) => p.either(some, p.both(shape, p.withExits(links, OPENINGS[i]))),
  p.withExits(links, p.Exits.four),
);
const notSlanted = p.count(p.either(p.not(opened), p.endsOf(p.insideOne(whiteAreas, blocked))));
const notUpright = p.sum(p.gaps, p.count(halved));
const trianglesOpen = p.allOf(
  ...shapes.map((shape, i) => {
    const ways = [i < 2 ? p.Direction.up : p.Direction.down, i % 3 ? p.Direction.left : p.Direction.right];
    return p.coveredBy(shape, p.both(p.leaving(links, ways[0]), p.leaving(links, ways[1])));
  }),
);

export const shakashaka = p.defineGenre({
  id: "shakashaka",
  text,
  layout: [blocks, triangles],
  gestures: p.firstGesture(placesTriangles(plane), p.ticksNumber("release", p.pencil)),
  rules: {
    brNoTriangle: p.someOf(halved),
    nmTriangleGt: p.everyClue(p.neighbours(halved), p.atMost),
    cuNotRectx: p.allOf(p.every(whiteAreas, p.lesser(notUpright, notSlanted), 0), p.corollary(trianglesOpen)),
    nmTriangleLt: p.everyClue(p.neighbours(halved), p.atLeast),
    xTriangleOnBlock: p.noneOf(halved, p.clues),
  },
});
