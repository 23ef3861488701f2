// Gestures that shade cells and put dots in them.
import { Mark, type Plane } from "../board/board.js";
import { shading } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Fact } from "../engine/scene.js";
import { exceptOn } from "./choices.js";
import type { Gestures } from "./gestures.js";
import type { CellFinder, Hand } from "./hand.js";
import { tickNumber } from "./notes.js";

export interface ShadeOptions {
  plane?: Plane;
  /** The cells that take no shading. By default, those that the layout bars. */
  barred?: Fact<Mask>;
  /** The cells that a dot only clears. */
  bare?: Fact<Mask>;
  /** The cells that a dot leaves as they are. */
  undotted?: Fact<Mask>;
  /** The cells that count as shaded, and show no mark. */
  given?: Fact<Mask>;
  /** A drag shades only every other cell, as on a chessboard, and its dots pass over shaded ones. */
  chequered?: boolean;
  /** How many cells one stroke may shade. */
  most?: number;
  /** Where a stroke that comes to a number, and has done nothing yet, ticks it off. */
  ticks?: Plane;
  /** @internal Whether a cell takes neither mark. */
  refuses?: (hand: Hand, cell: number) => boolean;
  /** @internal */
  find?: CellFinder;
}

/** The mark of the button, or none where the stroke starts on that mark. */
const markOfStroke = ({ isRight }: Hand, isShaded: boolean, isDotted: boolean): number =>
  isRight ? (isDotted ? Mark.open : Mark.ruledOut) : isShaded ? Mark.open : Mark.drawn;

/** The left button shades and the right one puts dots. A stroke that starts on its own mark erases. */
export function shades(options: ShadeOptions = {}): Gestures {
  const { plane = shading, bare, undotted, given, chequered, most = Infinity, ticks, refuses, find } = options;

  function stroke(hand: Hand): void {
    const { scene } = hand;
    const marks = scene.plane(plane);
    const barred = (options.barred ?? scene.genre.barred?.[plane.name])?.(scene);
    const colourOf = (cell: number): number => (Math.floor(cell / scene.cols) + (cell % scene.cols)) & 1;
    let first = -1;
    let mark = 0;
    let count = 0;
    let startsShaded = false;

    function paint(cell: number): void {
      const isGiven = given?.(scene).has(cell);
      const present = isGiven ? (hand.hidden.get(cell) ?? Mark.open) : marks.at(cell);
      const isShaded = (present & Mark.drawn) !== 0;
      if (first < 0) {
        first = cell;
        startsShaded = isShaded;
        mark = markOfStroke(hand, isShaded, present >= Mark.ruledOut);
      }
      const isSkipped =
        mark === Mark.drawn
          ? barred?.has(cell) || (chequered && colourOf(cell) !== colourOf(first))
          : (chequered && hand.isRight && isShaded && !startsShaded) ||
            (mark === Mark.ruledOut && undotted?.(scene).has(cell));
      if (isSkipped || (mark !== Mark.open && refuses?.(hand, cell))) return;
      if (isGiven) hand.hidden.set(cell, (present & Mark.drawn) | mark);
      else hand.set(marks, cell, mark === Mark.ruledOut && bare?.(scene).has(cell) ? Mark.open : mark);
    }
    const visit = (cell: number): boolean | undefined => {
      paint(cell);
      return (mark === Mark.drawn && ++count >= most) || (ticks && !hand.isSpent && tickNumber(hand, ticks, cell));
    };
    hand.eachCell(visit, false, find);
  }
  const choices = exceptOn((scene, cell) => options.barred?.(scene).has(cell) || given?.(scene).has(cell));
  return { planes: [plane], choices: { [plane.name]: choices }, stroke };
}

/** The same for whole rooms. A press on one with a cell of `barred` puts dots. A cell of `tint` takes only shading. */
export function shadesRooms(
  roomsFact: Fact<Regions>,
  { barred, tint }: { barred?: Fact<Mask>; tint?: Plane } = {},
): Gestures {
  function stroke(hand: Hand): void {
    const { scene } = hand;
    const [marks, rooms, tints] = [scene.plane(shading), roomsFact(scene), tint && scene.plane(tint)];
    let mark: number | undefined;
    hand.eachCell((cell) => {
      if (!rooms.at(cell)) return;
      const [cells, isDotted] = [rooms.cells(rooms.at(cell)), marks.at(cell) === Mark.ruledOut];
      const isPress = mark === undefined && cell === hand.cellAtEnd(true);
      mark ??= markOfStroke(hand, marks.at(cell) === Mark.drawn, isDotted);
      if (mark === Mark.drawn && barred && cells.some((member) => barred(scene).has(member))) {
        if (!isPress) return;
        mark = isDotted ? Mark.open : Mark.ruledOut;
      }
      for (const member of cells) {
        if (tints?.at(member) && mark !== Mark.drawn) continue;
        hand.set(marks, member, mark);
        tints?.set(member, 0);
      }
    });
  }
  return { planes: [shading], stroke };
}
