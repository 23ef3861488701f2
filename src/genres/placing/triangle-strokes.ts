// How triangles are put in with the mouse.
import * as p from "../../vocabulary.js";

const DOT = 1;
/** For the triangles from 2 on: the two sides of its cell that each fills. */
const BACKS = [
  [p.Direction.down, p.Direction.left],
  [p.Direction.down, p.Direction.right],
  [p.Direction.up, p.Direction.right],
  [p.Direction.up, p.Direction.left],
] as readonly (readonly number[])[];

const withBacks = (upright: number, level: number): number => (upright === p.Direction.down ? level - 1 : 8 - level);

/** A left press puts a triangle, and a drag goes on along its slope or turns the corner. The right button puts dots. */
export function placesTriangles(plane: p.Plane): p.Gestures {
  const stroke: p.Gestures["stroke"] = (hand) => {
    const { scene } = hand;
    const values = scene.plane(plane);
    const numbers = scene.plane(p.numbers);
    const isBlock = (cell: number): boolean => numbers.at(cell) !== p.Clue.none;
    const put = (cell: number, value: number): void => void (isBlock(cell) || hand.set(values, cell, value));

    /** What a press at a point would put: the triangle that black sides force or else the nearest, and after it a dot and a blank. */
    function wanted(cell: number, x: number, y: number): number {
      if (isBlock(cell) || values.at(cell) === DOT) return isBlock(cell) ? DOT : 0;
      const black = p.DIRECTIONS.filter((way) => {
        const next = p.neighbourOf(scene, cell, way);
        return (
          next < 0 || isBlock(next) || (values.at(next) > DOT && BACKS[values.at(next) - 2].includes(p.opposite(way)))
        );
      });
      if (black.length > 2 || (black.length === 2 && black[1] === p.opposite(black[0]))) return DOT;
      const nearest = withBacks(
        y > hand.snap(y) ? p.Direction.down : p.Direction.up,
        x > hand.snap(x) ? p.Direction.right : p.Direction.left,
      );
      const triangle = black.length === 2 ? withBacks(black[0], black[1]) : nearest;
      return triangle === values.at(cell) ? DOT : triangle;
    }

    /** The triangle that follows one at a step of so many cells, or 0. */
    function following(triangle: number, dx: number, dy: number, pressed: number): number {
      const [upright, level] = BACKS[triangle - 2];
      if (Math.abs(dx) === 1 && Math.abs(dy) === 1) return (dx === dy) === (triangle % 2 === 0) ? triangle : 0;
      if (Math.abs(dx) + Math.abs(dy) !== 1) return 0;
      const way = dx ? (dx < 0 ? p.Direction.left : p.Direction.right) : dy < 0 ? p.Direction.up : p.Direction.down;
      if ((way === upright || way === level) !== (pressed === triangle)) return 0;
      return dx ? withBacks(upright, p.opposite(level)) : withBacks(p.opposite(upright), level);
    }

    let last = hand.cellAtEnd(true);
    if (hand.isRight || last < 0) {
      let dot: number | undefined;
      if (hand.isRight)
        hand.eachCell((cell) => void (isBlock(cell) || put(cell, (dot ??= values.at(cell) === DOT ? 0 : DOT))));
      return;
    }
    let value = wanted(last, ...hand.end(true));
    put(last, value);
    hand.eachPoint((x, y) => {
      const cell = hand.cellUnder(x, y);
      if (cell < 0 || isBlock(cell)) return;
      if (value <= DOT) return put(cell, value);
      const [dx, dy] = [
        (cell % scene.cols) - (last % scene.cols),
        Math.floor(cell / scene.cols) - Math.floor(last / scene.cols),
      ];
      const next = following(value, dx, dy, wanted(cell, x, y));
      if (next) put((last = cell), (value = next));
    }, true);
  };
  return { planes: [plane], stroke };
}
