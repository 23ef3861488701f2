// Lists in which a letter stands for a run of blanks, and every other item has a short code.
import { blankOf, isWide, type Plane } from "../board/board.js";
import { lengthOf } from "../board/geometry.js";
import { errorAt } from "../board/place.js";
import { barePlane, cellPlane } from "../board/planes.js";
import { bytes, ints, kernels } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import { alphabet, choice, implied, readCode, writerOf, type Code } from "./codes.js";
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
  /** The character that skips the most, if not "z". */
  lastSkip?: string;
  /** What to say of a clue that has no code. */
  limit?: string;
  /** The indices that are listed, if not all. It may depend on the sections before it. */
  places?: (scene: Scene) => readonly number[];
  /** What is written in place of an item's values. */
  simplify?: (values: readonly number[]) => number[];
}

/** For a code that also stands for some blanks after its cell: how many. It must be the last plane mentioned. */
export const blanksAfter = /* @__PURE__ */ cellPlane("blanksAfter", "symbols", "note", 7);

const NO_PLACE = "a URL has no place for this clue";

/** Codes of up to this many characters are looked up after their first reading. */
const LONGEST_KEPT = 3;

export class Runs implements Required<UrlCode> {
  readonly skip: string;
  readonly limit: string;
  /** @internal */
  readonly lastSkip: string;
  readonly write: UrlCode["write"];
  /** @internal */
  readonly known: Prefix = { values: undefined, next: [] };
  /** @internal */
  readonly takesInBlanks: boolean;

  constructor(
    private readonly code: Code,
    { skip = "g", lastSkip = "z", limit = NO_PLACE }: RunOptions = {},
  ) {
    this.skip = skip;
    this.lastSkip = lastSkip;
    this.limit = limit;
    this.write = writerOf(code);
    this.takesInBlanks = code.planes.includes(blanksAfter);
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
  const lastSkip = code instanceof Runs ? code.lastSkip.charCodeAt(0) : 122;
  const skipBase = code.skip ? digitOf(code.skip) : 0;
  let at = input.index;
  const isOneWide = planes.length === 1 && isWide(planes[0]);
  const firstWord = addresses[0] >> 2;
  for (let index = 0; index < length; index++) {
    const char = at < data.length ? data.charCodeAt(at) : 0;
    if (char >= firstSkip && char <= lastSkip && (char <= 57 || char >= 97)) {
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
      if (isWide(planes[i])) ints[(addresses[i] >> 2) + index] = values![i];
      else bytes[addresses[i] + index] = values![i];
    }
    if (known && values!.length > planes.length) index += values![planes.length];
  }
  input.index = at;
}

/** `codeAt` gives "" for a blank, and undefined for one that the code before it has taken in. */
export function writeRuns(length: number, code: UrlCode, codeAt: (index: number) => string | undefined): string {
  const before = digitOf(code.skip || "z") - 1;
  const most = digitOf(code instanceof Runs ? code.lastSkip : "z");
  let text = "";
  let blanks = 0;
  for (let index = 0; index < length; index++) {
    const item = codeAt(index);
    if (item === "") blanks++;
    if (blanks > 0 && (item || before + blanks === most || index === length - 1)) {
      text += (before + blanks).toString(36);
      blanks = 0;
    }
    text += item ?? "";
  }
  return text;
}

/** The same, for items with a value in each of some planes. `valuesAt` gives blanks past the end. */
export function writeItems(
  length: number,
  code: UrlCode,
  planes: readonly Plane[],
  valuesAt: (item: number) => number[],
  refusal: (item: number) => Error,
): string {
  const isBlank = (item: number): boolean => valuesAt(item).every((value, i) => value === blankOf(planes[i]));
  const takesIn = code instanceof Runs && code.takesInBlanks;
  let next = 0;
  return writeRuns(length, code, (item) => {
    if (item < next) return undefined;
    if (code.skip && isBlank(item)) return "";
    const values = valuesAt(item);
    let blanks = 0;
    while (takesIn && blanks < blanksAfter.max && isBlank(item + blanks + 1)) blanks++;
    for (; blanks >= 0; blanks--) {
      const text = code.write(takesIn ? [...values, blanks] : values);
      next = item + blanks + 1;
      if (text !== undefined) return text;
    }
    throw refusal(item);
  });
}

function readListed(input: UrlInput, code: UrlCode, planes: readonly Plane[], places: readonly number[]): void {
  const lists = planes.map((plane) => kernels.newFilled(places.length, isWide(plane) ? 2 : 0, blankOf(plane)));
  readRuns(input, code, planes, lists, places.length);
  planes.forEach((plane, i) => {
    const values = input.scene.plane(plane);
    places.forEach((place, item) =>
      values.set(place, isWide(plane) ? ints[(lists[i] >> 2) + item] : bytes[lists[i] + item]),
    );
  });
}

function placeRuns(
  planes: readonly Plane[],
  code: UrlCode,
  { places, simplify = (values) => [...values] }: RunOptions = {},
): UrlSection {
  const [placing = { on: "cells" } as const] = planes;
  return {
    planes: places ? [] : planes,
    read(input) {
      const { scene } = input;
      if (places) return readListed(input, code, planes, places(scene));
      const addresses = planes.map((plane) => scene.addressOf(plane));
      readRuns(input, code, planes, addresses, lengthOf(placing, scene));
    },
    write(scene) {
      const layers = planes.map((plane) => scene.plane(plane));
      const listed = places?.(scene);
      const placeOf = (item: number): number => (listed ? (listed[item] ?? -1) : item);
      return writeItems(
        listed?.length ?? lengthOf(placing, scene),
        code,
        planes,
        (item) => simplify(layers.map((layer) => layer.at(placeOf(item)))),
        (item) => errorAt("cannot-write", scene, placing, placeOf(item), code.limit ?? NO_PLACE),
      );
    },
  };
}

/** The places of its planes in order, each in a code, with letters for runs of blanks. */
export function runs(code: Code, options?: RunOptions): UrlSection {
  const planes = code.planes.filter((plane) => plane !== blanksAfter).map(barePlane);
  return placeRuns(planes, new Runs(code, options), options);
}

/** The cells in reading order, in a code of your own. */
export function urlCells(planes: readonly Plane[], code: UrlCode): UrlSection {
  return placeRuns(planes, code);
}

/** Values from `first` on, in one alphabet for each count of blanks that they take in after them. */
export const takingInBlanks = (plane: Plane, alphabets: readonly string[], first = 0): Code =>
  choice(...alphabets.map((chars, blanks) => [alphabet(plane, chars, first), implied(blanksAfter, blanks)]));
