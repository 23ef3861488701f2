// Oyakodori's birds and nests.
import * as p from "../../vocabulary.js";
import { endsOfMoves, moves } from "./moving.js";

export const PARENT = 1;
const CHICK = 2;

export const birds = p.pearls();
const nestPlane = p.cellPlane("nests", "grey cells", "clue", 1);
export const nestCells = p.filled(nestPlane);

/** In a file, a nest adds 8. */
export const birdsInNests: p.Code = p.choice(
  p.table(birds, { ".": 0, 3: PARENT, 4: CHICK }),
  [p.table(birds, { 9: 0, 11: PARENT, 12: CHICK }), p.implied(nestPlane, 1)],
  "1",
);
export const birdsThenNests = p.inTurn(birds.url, p.urlPacked(nestPlane));

const ends = endsOfMoves(p.filled(birds));

/** The cells of the moves, as drawn so far, that have an end among some cells. */
const movesFrom = (cells: p.Fact<p.Mask>): p.Fact<p.Mask> =>
  p.formula((scene) => scene.get(moves).meeting(scene.get(ends).and(scene.get(cells))));

export const stepsOfChicks = p.both(p.steps, p.linksWithin(movesFrom(p.cellsWith(birds, CHICK))));

const parentsInNests = p.both(movesFrom(p.cellsWith(birds, PARENT)), movesFrom(p.except(nestCells, p.filled(birds))));

/** The moves that have brought a parent to a nest. */
export const flightsHome = p.where(moves, p.count(parentsInNests), p.atLeast(1));
