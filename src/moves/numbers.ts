// Gestures that write numbers: a cursor, keys, and clicks that count up or down.
import { Clue, blankOf, type Plane } from "../board/board.js";
import { entries, pencil } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import { fromTo, type Choices } from "./choices.js";
import type { Gestures } from "./gestures.js";
import type { Hand } from "./hand.js";

export interface NumberOptions {
  plane?: Plane;
  /** The given numbers, whose cells take no other. */
  clues?: Plane;
  /** The cells that take only notes. */
  blocks?: Plane;
  /** The highest number that a cell takes, if any. By default, the board's longer side. */
  highest?: (scene: Scene, cell: number) => number;
  lowest?: number;
  /** The values that a click goes through after the highest, such as `Clue.empty`. */
  marks?: readonly number[];
  /** @internal One of them that is kept as a pencil mark, though the plane could hold it. */
  pencilled?: number;
  /** @internal Whether a mark leaves the candidates of its cell. By default, if there are `marks`. */
  sparesCandidates?: boolean;
  /** Which corners of a cell take candidates: from the top left, 0, to the bottom right, 3. By default, all. */
  corners?: readonly number[];
  /** @internal The cells in whose corners the cursor does not go. */
  cornerless?: (scene: Scene, cell: number) => boolean;
  /** @internal The cells that take candidates, if not the empty ones. */
  takesCandidates?: (scene: Scene, cell: number) => boolean;
  /** @internal Whether arrows take the cursor to the clues above the grid and to its left. */
  leavesGrid?: boolean;
  /** For a key, given the present value: a value, or another key that it stands for; null if it does nothing. */
  keys?: (key: string, present: number, isCandidate: boolean) => number | string | null;
  /** Whether a click counts where the button comes up, rather than where it goes down. */
  onRelease?: boolean;
}

const ARROWS: Partial<Record<string, readonly [dx: number, dy: number]>> = {
  up: [0, -2],
  down: [0, 2],
  left: [-2, 0],
  right: [2, 0],
};

/** The corner of its cell that a point lies in, or -1. */
function cornerAt(x: number, y: number): number {
  const across = Math.floor(((x + 12) % 2) * 1.5);
  const down = Math.floor(((y + 12) % 2) * 1.5);
  return (across | down) & 1 ? -1 : down + across / 2;
}

function moveCursor({ cursor, scene }: Hand, [dx, dy]: readonly [number, number], least: number): void {
  const [at, end] = dx ? [cursor.x + dx, 2 * scene.cols] : [cursor.y + dy, 2 * scene.rows];
  if (dx + dy < 0 ? at >= least : at < end) [cursor.x, cursor.y] = [cursor.x + dx, cursor.y + dy];
  cursor.slot = -1;
}

/** A genre whose entries are only numbers may keep these marks as pencil marks: -2 as 1, and -3 as 2. */
const pencilOf = (scene: Scene): Values | undefined =>
  scene.genre.planes.some(({ name }) => name === pencil.name) ? scene.plane(pencil) : undefined;

/** A click puts the cursor on a cell, or in a corner of an empty one for a candidate. Keys write there, and more clicks count. */
export function writesNumbers(options: NumberOptions = {}): Gestures {
  const { plane = entries, clues, blocks, lowest = 1, marks = [], corners = [0, 1, 2, 3], keys, onRelease } = options;
  const { cornerless, highest = ({ cols, rows }) => Math.max(cols, rows) } = options;
  const { sparesCandidates = marks.length > 0 } = options;
  const isGiven = (scene: Scene, cell: number): boolean => !!clues && scene.plane(clues).at(cell) !== Clue.none;
  const isBlock = (scene: Scene, cell: number): boolean => !!blocks && scene.plane(blocks).at(cell) !== blankOf(blocks);
  const isEmpty = (scene: Scene, cell: number): boolean =>
    options.takesCandidates?.(scene, cell) ??
    (!isGiven(scene, cell) && scene.plane(plane).at(cell) < 0 && !cornerless?.(scene, cell));

  function present({ scene, cursor: { slot } }: Hand, cell: number): number {
    if (slot >= 0) return scene.extras.candidates?.[cell]?.[slot] ?? Clue.none;
    const value = scene.plane(isGiven(scene, cell) ? clues! : plane).at(cell);
    const note = pencilOf(scene)?.at(cell);
    return value === Clue.none && (note === 1 || note === 2) ? -1 - note : value;
  }

  function write(hand: Hand, cell: number, value: number, keepsCandidates: boolean): void {
    const { scene, cursor } = hand;
    if (value >= 0 && (value < lowest || value > highest(scene, cell))) return;
    if (cursor.slot < 0) {
      if (isGiven(scene, cell)) return;
      const isPencilled = value < plane.min || value === options.pencilled;
      if (!isBlock(scene, cell)) scene.plane(plane).set(cell, isPencilled ? Clue.none : value);
      if (!isBlock(scene, cell) || value !== options.pencilled)
        pencilOf(scene)?.set(cell, isPencilled ? -1 - value : 0);
      if (!keepsCandidates) hand.dropCandidates(cell);
      return;
    }
    if (value !== Clue.none && !isEmpty(scene, cell)) return;
    if (value < Clue.none) hand.refuse("a candidate must be a number");
    const all = (scene.extras.candidates ??= {});
    (all[cell] ??= [-1, -1, -1, -1])[cursor.slot] = value;
    if (Math.max(...all[cell]) < 0) delete all[cell];
  }

  function counted(hand: Hand, cell: number): number {
    const [value, most] = [present(hand, cell), highest(hand.scene, cell)];
    const others = [
      ...(hand.cursor.slot >= 0 ? [] : marks.length === 0 && value < Clue.none ? [value] : marks),
      Clue.none,
    ];
    const place = others.indexOf(value);
    if (hand.isRight)
      return place > 0
        ? others[place - 1]
        : place === 0 || value > most
          ? most
          : value > lowest
            ? value - 1
            : Clue.none;
    return place >= 0 ? (others[place + 1] ?? lowest) : value >= most ? others[0] : Math.max(value + 1, lowest);
  }

  function stroke(hand: Hand): void {
    const { scene, cursor } = hand;
    const [x, y] = hand.end(!onRelease);
    const cell = hand.cellAtEnd(!onRelease);
    if (cell < 0) return;
    const isThere = cell === hand.cellAt(cursor.x, cursor.y);
    const corner = corners.includes(cornerAt(x, y)) ? cornerAt(x, y) : -1;
    const picksSlot = corners.length > 0 && isEmpty(scene, cell) && !(isThere && corner === cursor.slot);
    if (picksSlot || !isThere || !cursor.isShown) {
      cursor.x = hand.snap(x);
      cursor.y = hand.snap(y);
      cursor.slot = picksSlot ? corner : -1;
      cursor.isShown = true;
      return;
    }
    const value = counted(hand, cell);
    write(hand, cell, value, sparesCandidates && value < 0);
  }

  function typed(hand: Hand, cell: number, key: string): number {
    const value = present(hand, cell);
    if (key === "BS" || key === " " || key === "-")
      return key === "BS" && value > 9 ? Math.floor(value / 10) : Clue.none;
    const longer = 10 * value + +key;
    return value > 0 && hand.cursor.typedIn === cell && longer <= highest(hand.scene, cell) ? longer : +key;
  }

  function key(hand: Hand, name: string): void {
    const { scene, cursor } = hand;
    const cell = hand.cellAt(cursor.x, cursor.y);
    if (name.length > 1 && ARROWS[name]) return moveCursor(hand, ARROWS[name], options.leavesGrid ? -1 : 1);
    if (cell < 0 || highest(scene, cell) === 0) return;
    if (name === "shift" && isEmpty(scene, cell)) cursor.slot = corners[corners.indexOf(cursor.slot) + 1] ?? -1;
    const meant = keys ? keys(name, present(hand, cell), cursor.slot >= 0) : name;
    const value = typeof meant === "string" ? typed(hand, cell, meant) : (meant ?? NaN);
    if (!(value < 0 || (value >= lowest && value <= highest(scene, cell)))) return;
    write(hand, cell, value, sparesCandidates && value < 0 && meant !== " ");
    cursor.typedIn = cell;
  }

  const choices: Choices = (scene, cell) =>
    isGiven(scene, cell) || isBlock(scene, cell) || cornerless?.(scene, cell)
      ? []
      : [...fromTo(lowest, highest(scene, cell)), ...marks.filter((mark) => mark >= plane.min)];
  return { planes: [plane], choices: { [plane.name]: choices }, stroke, key };
}
