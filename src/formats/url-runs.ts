// Lists in which a letter stands for a run of blanks, and every other item has a short code.
import { blankOf, type Plane } from "../board/board.js";
import { errorAt } from "../board/place.js";
import { barePlane, cellPlane } from "../board/planes.js";
import { bytes, ints } from "../engine/memory.js";
import { readCode, writerOf, type Code } from "./codes.js";
import type { UrlSection } from "./format.js";
import { digitOf, type UrlInput } from "./url-input.js";

/** What the characters so far stand for, or else by their codes those that may follow. */
interface Prefix {
  values: readonly number[] | undefined;
  next: (Prefix | undefined)[];
}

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

export interface RunOptions {
  /** The character for one blank; those after it, up to "z", skip more. By default "g"; empty if blanks have a code. */
  skip?: string;
  /** What to say of a clue that has no code. */
  limit?: string;
}

/** For a code that also stands for some blanks after its cell: how many. It must be the last plane mentioned. */
export const blanksAfter = /* @__PURE__ */ cellPlane("blanksAfter", "symbols", "note", 2);

/** Codes of up to this many characters are looked up after their first reading. */
const LONGEST_KEPT = 3;

export class Runs implements Required<UrlCode> {
  readonly skip: string;
  readonly limit: string;
  readonly write: UrlCode["write"];
  /** @internal */
  readonly known: Prefix = { values: undefined, next: [] };

  constructor(
    private readonly code: Code,
    { skip = "g", limit = "a URL has no place for this clue" }: RunOptions = {},
  ) {
    this.skip = skip;
    this.limit = limit;
    this.write = writerOf(code);
  }

  readonly read = (_char: string, input: UrlInput): readonly number[] => {
    const start = input.index - 1;
    const cursor = { text: input.data, start, furthest: start };
    const found = readCode(this.code, cursor, false);
    if (!found) {
      input.index = cursor.furthest;
      input.take();
      throw input.unexpected();
    }
    const [values, end] = found;
    input.index = end;
    const isInRange = this.code.planes.every(({ min, max }, i) => values[i] >= min && values[i] <= max);
    if (isInRange && cursor.furthest < end && end - start <= LONGEST_KEPT) {
      let prefix = this.known;
      for (let at = start; at < end; at++)
        prefix = prefix.next[input.data.charCodeAt(at)] ??= { values: undefined, next: [] };
      prefix.values = values;
    }
    return values;
  };
}

/** Reads `length` items to the addresses of some planes' values. */
export function readRuns(
  input: UrlInput,
  code: UrlCode,
  planes: readonly Plane[],
  addresses: number[],
  length: number,
): void {
  const { data } = input;
  const known = code instanceof Runs ? code.known : undefined;
  const firstSkip = code.skip ? code.skip.charCodeAt(0) : 128;
  const skipBase = code.skip ? digitOf(code.skip) : 0;
  let at = input.index;
  const isOneWide = planes.length === 1 && planes[0].min < 0;
  const firstWord = addresses[0] >> 2;
  for (let index = 0; index < length; index++) {
    const char = at < data.length ? data.charCodeAt(at) : 0;
    if (char >= firstSkip && (char <= 57 || (char >= 97 && char <= 122))) {
      index += (char <= 57 ? char - 48 : char - 87) - skipBase;
      at++;
      continue;
    }
    let prefix = known;
    let end = at;
    while (prefix && !prefix.values) prefix = end < data.length ? prefix.next[data.charCodeAt(end++)] : undefined;
    let values = prefix?.values;
    if (!values) {
      input.index = at;
      const read = (values = code.read(input.take("before the last cell"), input));
      if (!read || !planes.every(({ min, max }, i) => read[i] >= min && read[i] <= max)) throw input.unexpected();
      end = input.index;
    }
    at = end;
    if (isOneWide) ints[firstWord + index] = values![0];
    for (let i = 0; !isOneWide && i < planes.length; i++) {
      if (planes[i].min < 0) ints[(addresses[i] >> 2) + index] = values![i];
      else bytes[addresses[i] + index] = values![i];
    }
    if (known && values!.length > planes.length) index += values![planes.length];
  }
  input.index = at;
}

/** `codeAt` gives "" for a blank, and undefined for one that the code before it has taken in. */
export function writeRuns(
  length: number,
  skip: string | undefined,
  codeAt: (index: number) => string | undefined,
): string {
  const before = digitOf(skip || "z") - 1;
  let text = "";
  let blanks = 0;
  for (let index = 0; index < length; index++) {
    const code = codeAt(index);
    if (code === "") blanks++;
    if (blanks > 0 && (code || before + blanks === 35 || index === length - 1)) {
      text += (before + blanks).toString(36);
      blanks = 0;
    }
    text += code ?? "";
  }
  return text;
}

function cellRuns(planes: readonly Plane[], code: UrlCode, mostBlanksAfter?: number): UrlSection {
  return {
    planes,
    read(input) {
      const { scene } = input;
      const addresses = planes.map((plane) => scene.addressOf(plane));
      readRuns(input, code, planes, addresses, scene.cols * scene.rows);
    },
    write(scene) {
      const layers = planes.map((plane) => scene.plane(plane));
      const isBlank = (cell: number): boolean => layers.every((layer, i) => layer.at(cell) === blankOf(planes[i]));
      let next = 0;
      return writeRuns(scene.cols * scene.rows, code.skip, (cell) => {
        if (cell < next) return undefined;
        if (code.skip && isBlank(cell)) return "";
        const values = layers.map((layer) => layer.at(cell));
        let blanks = 0;
        while (blanks < (mostBlanksAfter ?? 0) && isBlank(cell + blanks + 1)) blanks++;
        for (; blanks >= 0; blanks--) {
          const text = code.write(mostBlanksAfter ? [...values, blanks] : values);
          next = cell + blanks + 1;
          if (text !== undefined) return text;
        }
        throw errorAt("cannot-write", scene, "cells", cell, code.limit ?? "a URL has no place for this clue");
      });
    },
  };
}

/** The cells in reading order, each in a code, with letters for runs of blanks. */
export function runs(code: Code, options?: RunOptions): UrlSection {
  const planes = code.planes.filter((plane) => plane !== blanksAfter).map(barePlane);
  return cellRuns(planes, new Runs(code, options), planes.length < code.planes.length ? blanksAfter.max : undefined);
}

/** The cells in reading order, in a code of your own. */
export function urlCells(planes: readonly Plane[], code: UrlCode): UrlSection {
  return cellRuns(planes, code);
}
