// URL sections that list a few places by the gaps between them.
import type { Plane, Size } from "../board/board.js";
import type { Values } from "../engine/values.js";
import type { UrlSection } from "./format.js";
import type { UrlInput } from "./url-input.js";
import { INNER_EDGES } from "./url-packed.js";

const MOST_SKIPPED = 35;

/** The inner edges that have a value in a plane: before each, and after the last, how many have not. */
export function edgeGaps(plane: Plane, value: number): UrlSection {
  return {
    read(input) {
      const [count, edgeAt] = INNER_EDGES(input.scene);
      for (let place = 0; place < count;) {
        const gap = input.takeDigits(1, 36, "before its last edge");
        place += gap;
        if (gap < MOST_SKIPPED && place < count) input.scene.plane(plane).set(edgeAt(place++), value);
      }
    },
    write(scene) {
      const [count, edgeAt] = INNER_EDGES(scene);
      let [text, gap] = ["", 0];
      for (let place = 0; place < count; place++) {
        if (scene.plane(plane).at(edgeAt(place)) !== value && ++gap < MOST_SKIPPED) continue;
        text += gap.toString(36);
        gap = 0;
      }
      return gap > 0 ? text + gap.toString(36) : text;
    },
  };
}

/** The blanks that a "." skips. A digit skips fewer, and is followed by a place. */
const DOT = 36;

function takeGap(input: UrlInput, where: string): number {
  // To pzprjs a capital is no digit here.
  if (!/[.A-Z]/.test(input.peek())) return input.takeDigits(1, DOT, where);
  if (input.take() !== ".") throw input.unexpected();
  return DOT;
}

/** The text, and the blanks at the end that it leaves unsaid. */
function spellGaps(values: Values, count: number, indexAt: (place: number) => number): [text: string, rest: number] {
  let [text, gap] = ["", 0];
  for (let place = 0; place < count; place++) {
    if (!values.at(indexAt(place)) && ++gap < DOT) continue;
    text += gap < DOT ? gap.toString(DOT) : ".";
    gap = 0;
  }
  return [text, gap];
}

function innerCorners({ cols, rows }: Size): [count: number, cornerAt: (place: number) => number] {
  return [(cols - 1) * (rows - 1), (place) => place + cols + 2 + 2 * Math.floor(place / (cols - 1))];
}

const allCorners: typeof innerCorners = ({ cols, rows }) => [(cols + 1) * (rows + 1), (place) => place];

/** The inner corners that hold 1, or with `frame` all that do: before each, and after the last, how many do not. */
export function cornerGaps(plane: Plane, { frame = false } = {}): UrlSection {
  const cornersOf = frame ? allCorners : innerCorners;
  return {
    read(input) {
      const [count, cornerAt] = cornersOf(input.scene);
      let place = 0;
      do {
        const gap = takeGap(input, "before its last corner");
        place += gap;
        if (gap < DOT && place < count) input.scene.plane(plane).set(cornerAt(place++), 1);
      } while (place < count);
    },
    write(scene) {
      const [text, rest] = spellGaps(scene.plane(plane), ...cornersOf(scene));
      return rest > 0 || !text ? text + rest.toString(DOT) : text;
    },
  };
}

/**
 * The cells that hold 1: before each, how many do not. Nothing marks the end, so a cut shows only where 36 cells or
 * more are left. With `mayOverrun`, a gap that leads off the board is a stray character.
 */
export function cellGaps(plane: Plane, { mayOverrun = false } = {}): UrlSection {
  return {
    read(input) {
      const values = input.scene.plane(plane);
      for (let cell = 0; cell < values.length;) {
        const left = values.length - cell;
        if (left < DOT) {
          if (!/\w/.test(input.peek())) return;
          input.refuseNewLine();
        }
        const gap = takeGap(input, "before the last cell");
        if (gap > left && !mayOverrun) throw input.unexpected();
        cell += gap;
        if (gap < DOT && cell < values.length) values.set(cell++, 1);
      }
    },
    write: (scene) => spellGaps(scene.plane(plane), scene.cols * scene.rows, (cell) => cell)[0],
  };
}

const LONGEST = 18;

/** A character stands for up to 18 cells, of which only the first may hold 1: "0" to "h" if so, else "i" to "z". */
export const cellSpans = (plane: Plane): UrlSection => ({
  planes: [plane],
  read(input) {
    const values = input.scene.plane(plane);
    for (let cell = 0; cell < values.length;) {
      const isCapital = /[A-Z]/.test(input.peek());
      const digit = input.takeDigits(1, 36, "before the last cell");
      if (isCapital) throw input.unexpected();
      values.set(cell, +(digit < LONGEST));
      cell += (digit % LONGEST) + 1;
    }
  },
  write(scene) {
    const values = scene.plane(plane);
    let text = "";
    for (let first = 0, cell = 1; first < values.length; cell++) {
      if (cell < values.length && cell - first < LONGEST && !values.at(cell)) continue;
      text += (cell - first - 1 + (values.at(first) ? 0 : LONGEST)).toString(36);
      first = cell;
    }
    return text;
  },
});
