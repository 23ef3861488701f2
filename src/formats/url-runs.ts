// Lists in which a letter stands for a run of blanks, and every other item has a short code.
import { Clue, blankOf, type Plane } from "../board/board.js";
import { errorAt } from "../board/place.js";
import { arrows, numbers } from "../board/planes.js";
import type { UrlSection } from "./format.js";
import { digitOf, type UrlInput } from "./url-input.js";

/** How a URL spells one cell's values, one for each plane. */
export interface UrlCode {
  /** The character for one blank cell; those after it, up to "z", skip more. Without it, blanks have a code too. */
  readonly skip?: string;
  /** Reads the code that starts with `char`. Undefined, or a value out of range, refuses it. */
  read(char: string, input: UrlInput): readonly number[] | undefined;
  /** Undefined if there is no code for the values. */
  write(values: readonly number[]): string | undefined;
  /** The message for that case. */
  readonly limit?: string;
}

export function readRuns(
  input: UrlInput,
  length: number,
  code: UrlCode,
  store: (index: number, values: readonly number[]) => void,
): void {
  const { skip } = code;
  for (let index = 0; index < length; index++) {
    const char = input.take("before the last cell");
    if (skip && char >= skip && (char <= "9" || (char >= "a" && char <= "z"))) {
      index += digitOf(char) - digitOf(skip);
      continue;
    }
    const values = code.read(char, input);
    if (!values) throw input.unexpected();
    store(index, values);
  }
}

/** `codeAt` gives "" for a blank. */
export function writeRuns(
  length: number,
  { skip = "z" }: { skip?: string },
  codeAt: (index: number) => string,
): string {
  const before = digitOf(skip) - 1;
  let text = "";
  let blanks = 0;
  for (let index = 0; index < length; index++) {
    const code = codeAt(index);
    if (!code) blanks++;
    if (blanks > 0 && (code || before + blanks === 35 || index === length - 1)) {
      text += (before + blanks).toString(36);
      blanks = 0;
    }
    text += code;
  }
  return text;
}

/** The cells in reading order, in a code of your own. */
export function urlCells(planes: readonly Plane[], code: UrlCode): UrlSection {
  return {
    planes,
    read(input) {
      const { scene } = input;
      const layers = planes.map((plane) => scene.plane(plane));
      readRuns(input, scene.cols * scene.rows, code, (cell, values) => {
        for (let i = 0; i < planes.length; i++) {
          if (!(values[i] >= planes[i].min && values[i] <= planes[i].max)) throw input.unexpected();
          layers[i].set(cell, values[i]);
        }
      });
    },
    write(scene) {
      const layers = planes.map((plane) => scene.plane(plane));
      return writeRuns(scene.cols * scene.rows, code, (cell) => {
        const values = layers.map((layer) => layer.at(cell));
        const text = code.skip && values.every((value, i) => value === blankOf(planes[i])) ? "" : code.write(values);
        if (text === undefined)
          throw errorAt("cannot-write", scene, "cells", cell, code.limit ?? "a URL has no place for this clue");
        return text;
      });
    },
  };
}

/** `value` as `count` digits, or undefined if it does not fit. */
export function digits(value: number, count: number, radix: number): string | undefined {
  return value >= 0 && value < radix ** count ? value.toString(radix).padStart(count, "0") : undefined;
}

/** For each prefix: the least number that it is written for, how many hexadecimal digits follow, and what they add to. */
const NUMBER_PREFIXES: Readonly<Record<string, readonly [number, number, number]>> = {
  $: [77776, 5, 77776],
  "*": [12240, 4, 12240],
  "@": [8192, 3, 8192],
  "%": [Infinity, 3, 8192],
  "=": [4096, 3, 4096],
  "+": [256, 3, 0],
  "-": [16, 2, 0],
};

/** Hexadecimal numbers of any length, and "." for a question mark. */
export const NUMBER_CODE: Required<UrlCode> = {
  skip: "g",
  read(char, input) {
    if (char === ".") return [Clue.unknown];
    if (/[\da-f]/.test(char)) return [digitOf(char)];
    const prefix = NUMBER_PREFIXES[char] as (typeof NUMBER_PREFIXES)[string] | undefined;
    return prefix && [prefix[2] + input.takeDigits(prefix[1], 16)];
  },
  write([number]) {
    if (number === Clue.unknown) return ".";
    for (const [prefix, [least, count, base]] of Object.entries(NUMBER_PREFIXES)) {
      if (number < least) continue;
      const text = digits(number - base, count, 16);
      return text && prefix + text;
    }
    return digits(number, 1, 16);
  },
  limit: "a URL has no place for a number above 1126351",
};

/** Numbers and question marks; also letters, by their number. */
export function urlNumbers(plane: Plane = numbers): UrlSection {
  return urlCells([plane], NUMBER_CODE);
}

/** Numbers with arrows. */
export function urlArrowNumbers(numberPlane: Plane = numbers): UrlSection {
  return urlCells([numberPlane, arrows], {
    skip: "a",
    read(char, input) {
      if (char === "+") return [Clue.empty, 0];
      if (char === "-") {
        const arrow = input.takeDigits(1, 5);
        return [input.takeDigits(3, 16), arrow];
      }
      const head = digitOf(char);
      if (!(head < 10)) return undefined;
      if (head >= 5) return [input.takeDigits(2, 16), head - 5];
      return [input.peek() === "." && input.take() ? Clue.unknown : input.takeDigits(1, 16), head];
    },
    write([number, arrow]) {
      if (number === Clue.empty && arrow === 0) return "+";
      if (number === Clue.unknown) return `${arrow}.`;
      if (number < 0 || number > 4095) return undefined;
      return (number < 16 ? `${arrow}` : number < 256 ? `${arrow + 5}` : `-${arrow}`) + number.toString(16);
    },
    limit: "a URL has no place for a number above 4095, nor for an arrow without a number",
  });
}

/** Numbers up to 4, each of which also takes in up to two blanks after it. */
export function urlSmallNumbers(): UrlSection {
  return {
    read(input) {
      const values = input.scene.plane(numbers);
      for (let cell = 0; cell < values.length; cell++) {
        const char = input.take("before the last cell");
        const digit = digitOf(char);
        if (char === ".") values.set(cell, Clue.unknown);
        else if (digit === 15 || !/[\da-z]/.test(char)) throw input.unexpected();
        else if (digit < 15) values.set(cell, digit % 5);
        if (char !== ".") cell += digit < 15 ? Math.floor(digit / 5) : digit - 16;
      }
    },
    write(scene) {
      const values = scene.plane(numbers);
      const isBlank = (cell: number): boolean => cell >= values.length || values.at(cell) === Clue.none;
      const codes: string[] = [];
      for (let cell = 0; cell < values.length; cell++) {
        const number = values.at(cell);
        if (number > 4) throw errorAt("cannot-write", scene, "cells", cell, "a URL has no place for a number above 4");
        const takenIn = number < 0 || !isBlank(cell + 1) ? 0 : isBlank(cell + 2) ? 2 : 1;
        codes.push(number >= 0 ? (number + 5 * takenIn).toString(16) : number === Clue.unknown ? "." : "");
        cell += takenIn;
      }
      return writeRuns(codes.length, { skip: "g" }, (index) => codes[index]);
    },
  };
}
