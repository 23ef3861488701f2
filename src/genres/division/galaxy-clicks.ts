// The gestures of Tentaisho.
import * as p from "../../vocabulary.js";

type Dots = ReturnType<typeof p.dots>;

const REACH = 0.34;
/** The pencil mark that an author gives the cells of a picture. Only a black star paints over it. */
const [BLACK, PICTURE] = [2, 3];

/** A click on a star that no wall touches gives its area the star's colour, or none if the area has another. */
function paintsGalaxy(dots: Dots): p.Gestures["stroke"] {
  return (hand) => {
    const { scene } = hand;
    const isWall = (x: number, y: number): boolean => (scene.plane(p.borders).at(hand.edgeAt(x, y, false)) & 1) > 0;
    const isSky = (cell: number): boolean => cell >= 0 && !scene.plane(p.holes).at(cell);
    function starAt(x: number, y: number): number {
      if (x & y & 1) return scene.plane(dots.cells).at(hand.cellAt(x, y));
      if ((x ^ y) & 1) return isWall(x, y) ? 0 : scene.plane(dots.edges).at(hand.edgeAt(x, y, false));
      const isCut = isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1);
      return isCut || x < 0 || x > 2 * scene.cols
        ? 0
        : scene.plane(dots.corners).at((y / 2) * (scene.cols + 1) + x / 2);
    }

    const [x, y] = hand.end(false).map((value) => hand.snap(value, REACH));
    const first = hand.cellAt((x - 1) | 1, (y - 1) | 1);
    if (!starAt(x, y) || !isSky(first)) return;
    const [cells, stars] = [new Set([first]), new Array<number>()];
    for (const cell of cells) {
      const [left, top] = [2 * (cell % scene.cols) + 1, 2 * Math.floor(cell / scene.cols) + 1];
      stars.push(...[0, 1, 2, 3].map((at) => starAt(left + (at & 1), top + (at >> 1))).filter(Boolean));
      for (const way of p.DIRECTIONS) {
        const next = p.neighbourOf(scene, cell, way);
        if (isSky(next) && !(scene.plane(p.borders).at(p.edgeOf(scene, cell, way)) & 1)) cells.add(next);
      }
    }
    const [marks, colour] = [scene.plane(p.pencil), stars.length === 1 ? stars[0] : 0];
    for (const cell of cells) if (marks.at(cell) !== PICTURE || colour === BLACK) marks.set(cell, colour);
  };
}

export function galaxyGestures(dots: Dots): p.Gestures {
  const walls = p.drawsWalls({ bare: p.besideAny(p.holeCells), reach: REACH });
  return p.firstGesture(walls, { planes: [], stroke: paintsGalaxy(dots) });
}
