// Circles that break through walls, and stop in front of one.
import * as p from "../../vocabulary.js";
import { endsOfMoves, moves, tips, unsettled } from "./moving.js";

const ends = endsOfMoves(p.clues);

/** The cells of the lines that turn or fork. */
export const crookedLines = p.formula((scene) =>
  scene.get(moves).meeting(scene.get(p.steps).withExits(p.Exits.turn | p.Exits.fork)),
);

/** The cells that a line enters with neither a wall nor the frame ahead. */
const facingOpenSpace = p.formula((scene) => {
  const [coming, open] = [scene.get(p.steps).sure.leading(), scene.get(p.unwalled).leading()];
  return p.DIRECTIONS.map((way) => open[way - 1].and(coming[p.opposite(way) - 1])).reduce((all, next) => all.or(next));
});

/** The cells of the lines that bring no circle to a halt in front of a wall, and can go no further. */
export const linesWithoutHalt = p.formula((scene) => {
  const [paths, circles] = [scene.get(moves), scene.get(p.clues)];
  const halts = scene.get(ends).without(scene.get(facingOpenSpace));
  const hopes = scene.unfinished ? halts.or(scene.get(tips).and(scene.get(unsettled))) : halts;
  return paths.cellsOf(paths.counts(hopes.without(circles)).equals(0));
});

const wallPieces = p.drawnAlong(p.walls);
const wallCorners = p.pathsOf(wallPieces);

/** The walls that meet at corners. An offence marks their edges. */
export const wholeWalls = p.formula((scene): p.Places => {
  const corners = scene.get(wallCorners);
  return {
    ...scene.get(p.finished(wallCorners)),
    paint(brush) {
      const points = corners.members.list();
      brush.ownedBy(corners.idsAt(points)).linesAt(points, scene.get(wallPieces), false);
    },
  };
});

/** How many lines cross a wall. */
export const breaches = p.linksInside(p.drawnAlong(p.lines));
