// Taj Mahal's squares: the segments, gathered by the point that each was drawn around. Points are in half cells.
import * as p from "../../vocabulary.js";
import { clueFinder, eachCircle, withPoint } from "./domes.js";

/** A segment by its corners, and by the coordinates of both. */
interface Side {
  readonly from: number;
  readonly to: number;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

interface Square {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly clue: number;
  readonly sides: Side[];
}

const pointOf = ({ cols }: p.Scene, x: number, y: number): number => y * (2 * cols + 1) + x;

const allSides = /* @__PURE__ */ p.fact(({ cols, extras }) =>
  extras.segments!.map((ends): Side => {
    const [from, to] = [ends[0], ends[1]];
    const [top, bottom] = [Math.floor(from / (cols + 1)), Math.floor(to / (cols + 1))];
    const [left, right] = [from - top * (cols + 1), to - bottom * (cols + 1)];
    return { from, to, x: 2 * left, y: 2 * top, dx: 2 * (right - left), dy: 2 * (bottom - top) };
  }),
);

/**
 * Makes a function that finds the centre for a segment that names none. Of the two squares on it, it takes the one
 * with more sides drawn, or else with a circle. On an unfinished board only circles count, and between two it gives -1.
 */
function centreFinder(scene: p.Scene): (side: Side) => number {
  const clueAt = clueFinder(scene);
  const keyOf = (x: number, y: number, dx: number, dy: number): string =>
    (dx || dy) > 0 ? `${x} ${y} ${dx} ${dy}` : `${x + dx} ${y + dy} ${-dx} ${-dy}`;
  const drawn = new Set(allSides(scene).map(({ x, y, dx, dy }) => keyOf(x, y, dx, dy)));

  return ({ x, y, dx, dy }) => {
    const [one, other] = [1, -1].map((sign) => {
      const [ux, uy] = [sign * dy, -sign * dx];
      const [centreX, centreY] = [x + (dx + ux) / 2, y + (dy + uy) / 2];
      if (centreX < 0 || centreY < 0 || centreX > 2 * scene.cols || centreY > 2 * scene.rows)
        return { point: pointOf(scene, x, y), merit: -1 };
      const others = [keyOf(x, y, ux, uy), keyOf(x + dx, y + dy, ux, uy), keyOf(x + ux, y + uy, dx, dy)];
      const sides = scene.unfinished ? 0 : others.filter((key) => drawn.has(key)).length;
      return {
        point: pointOf(scene, centreX, centreY),
        merit: 2 * sides + +(clueAt(centreX, centreY) !== p.Clue.none),
      };
    });
    if (scene.unfinished && one.merit === 1 && other.merit === 1) return -1;
    return (one.merit >= other.merit ? one : other).point;
  };
}

/** For each segment, the centre that it names or else the one that it seems to have. */
export function centresOf(scene: p.Scene): number[] {
  let find: ReturnType<typeof centreFinder> | undefined;
  return scene.extras.segments!.map((segment, i) => segment[2] ?? (find ??= centreFinder(scene))(allSides(scene)[i]));
}

/** By the point of their centre. */
const squares = /* @__PURE__ */ p.fact((scene) => {
  const [found, sides, clueAt] = [new Map<number, Square>(), allSides(scene), clueFinder(scene)];
  const width = 2 * scene.cols + 1;
  centresOf(scene).forEach((centre, i) => {
    const [x, y] = [centre % width, Math.floor(centre / width)];
    if (found.has(centre)) found.get(centre)!.sides.push(sides[i]);
    else if (centre >= 0) found.set(centre, { x, y, clue: clueAt(x, y), sides: [sides[i]] });
  });
  return found;
});

/** It marks a square's centre and corners. */
function noSquare(isWrong: (square: Square, scene: p.Scene) => boolean): p.Rule {
  return (scene, report) => {
    for (const square of squares(scene).values()) {
      if (!isWrong(square, scene)) continue;
      const corners = square.sides.flatMap(({ from, to }) => [from, to]);
      if (report.places(withPoint(scene, square.x, square.y, corners))) return;
    }
  };
}

/** No segment passes through a circle, other than at its ends. */
export const noSideOverCircle = /* @__PURE__ */ p.certain((scene, report) => {
  const clueAt = clueFinder(scene);
  for (const { from, to, x, y, dx, dy } of allSides(scene)) {
    const steps = p.commonDivisor(dx, dy);
    for (let step = 1; step < steps; step++) {
      const [atX, atY] = [x + (step * dx) / steps, y + (step * dy) / steps];
      if (clueAt(atX, atY) !== p.Clue.none && report.places(withPoint(scene, atX, atY, [from, to]))) return;
    }
  }
});

export const sidesInFours = /* @__PURE__ */ p.certain(
  noSquare(({ sides }, scene) => !scene.unfinished && sides.length % 4 !== 0),
);

export const circleInEachSquare = /* @__PURE__ */ p.certain(noSquare(({ clue }) => clue === p.Clue.none));

/** The segments around a centre are all sides of one square that has it in the middle. */
export const trueSquares = /* @__PURE__ */ p.certain(
  noSquare(({ x: centreX, y: centreY, sides }) => {
    const [firstX, firstY] = [sides[0].x - centreX, sides[0].y - centreY];
    return !sides.every(({ x, y, dx, dy }) => {
      const [ux, uy] = [x - centreX, y - centreY];
      const isCorner = isQuarterTurn(firstX, firstY, ux, uy) || isQuarterTurn(-firstY, firstX, ux, uy);
      return isCorner && isQuarterTurn(ux, uy, ux + dx, uy + dy);
    });
  }),
);

function isQuarterTurn(fromX: number, fromY: number, toX: number, toY: number): boolean {
  return (toX === -fromY && toY === fromX) || (toX === fromY && toY === -fromX);
}

const degrees = /* @__PURE__ */ p.fact((scene) => {
  const counts = scene.table((scene.cols + 1) * (scene.rows + 1));
  for (const { from, to } of allSides(scene)) {
    counts.set(from, counts.at(from) + 1);
    counts.set(to, counts.at(to) + 1);
  }
  return counts;
});

/** A number counts the other squares at the corners of its own. Each brings two segments, which two sides see. */
export const touchesAsNumbered = /* @__PURE__ */ p.certain(
  noSquare(({ clue, sides }, scene) => {
    if (clue < 0) return false;
    const counts = degrees(scene);
    const seen = sides.reduce((sum, { from, to }) => sum + counts.at(from) + counts.at(to) - 4, 0);
    return scene.unfinished ? seen > 4 * clue : seen !== 4 * clue;
  }),
);

export const squareOnEachCircle = /* @__PURE__ */ p.certain((scene, report) => {
  if (scene.unfinished) return;
  const found = squares(scene);
  eachCircle(scene, (x, y) => found.has(pointOf(scene, x, y)) || report.places(withPoint(scene, x, y)));
});
