// The gestures of the genres in which the player may write numbers, draw walls, or both.
import * as p from "../../vocabulary.js";

type Options = NonNullable<Parameters<typeof p.writesNumbers>[0]> & {
  plane: p.Plane;
  clues: p.Plane;
  /** The edges that have a wall already. By default, those of `walls`. */
  given?: p.EdgeTest;
  /** The player draws no walls, and only the right button joins cells. */
  numbersOnly?: boolean;
};

/** From a number, a drag copies it. From a blank cell it erases or, if the next is blank too, joins cells. */
function dragsNumbers({ plane, clues, blocks, numbersOnly }: Options): p.Gestures["stroke"] {
  return (hand) => {
    const { scene } = hand;
    const [values, given, marks] = [scene.plane(plane), scene.plane(clues), scene.plane(p.borders)];
    const shown = (cell: number): number => (given.at(cell) === p.Clue.none ? values : given).at(cell);
    let [last, value] = [-1, -1];
    let joins: boolean | undefined;
    let isErasing: boolean | undefined;
    hand.eachCell((cell) => {
      if (last < 0) value = Math.max(shown(cell), p.Clue.none);
      else if ((joins ??= value < 0 && shown(cell) === p.Clue.none)) {
        const edge = hand.edgeBetween(last, cell);
        isErasing ??= marks.at(edge) >= p.Mark.ruledOut;
        if (edge >= 0 && !numbersOnly)
          hand.set(marks, edge, (marks.at(edge) & p.Mark.drawn) | (isErasing ? 0 : p.Mark.ruledOut));
      } else if (given.at(cell) === p.Clue.none) {
        hand.dropCandidates(cell);
        if (!(blocks && scene.plane(blocks).at(cell))) hand.set(values, cell, value);
        if (values.at(cell) >= 0) scene.plane(p.pencil).set(cell, 0);
      }
      last = cell;
    });
  };
}

export function wallsAndNumbers(options: Options): p.Gestures {
  const { given = (scene, edge) => scene.plane(p.walls).at(edge) > 0, numbersOnly } = options;
  const walls = p.drawsWalls({ given });
  const drag = dragsNumbers(options);
  return p.firstGesture(
    {
      ...walls,
      stroke: (hand) => (hand.isRight || (hand.followsGrid && !numbersOnly) ? walls.stroke(hand) : drag(hand)),
    },
    p.writesNumbers({ ...options, onRelease: true }),
  );
}
