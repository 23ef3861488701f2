// The two kinds of grid in a file, given a notation for their tokens.
import { blankOf, isWide, type Plane } from "../board/board.js";
import { quote } from "../board/errors.js";
import { firstVerticalEdge, frameOf } from "../board/geometry.js";
import { errorAt } from "../board/place.js";
import { barePlane } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import { foreign } from "../engine/machine.js";
import { kernels, newDictionaryOwner } from "../engine/memory.js";
import type { Meaning, TokenReader } from "../engine/text.js";
import { readToken, writerOf, type Code } from "./codes.js";
import { FileInput } from "./file-input.js";
import type { FileSection } from "./format.js";

/** How one token stands for one value in each of up to three planes. */
export interface Notation {
  /** Must depend on the token alone, as the result is remembered. Undefined, or a value out of range, refuses it. */
  read(token: string): readonly number[] | undefined;
  /** What does not read back as the same values is refused. */
  write(values: readonly number[]): string | undefined;
  /** Drops from values about to be written whatever goes without saying. */
  simplify?(values: readonly number[]): readonly number[];
}

/** An ending that some tokens have, and that no plane holds. */
export interface TokenSuffix {
  /** Stores the ending, if there is one, and returns the token without it. */
  read(token: string, scene: Scene, cell: number): string;
  write(scene: Scene, cell: number): string;
}

export interface GridOptions {
  /** Left out of a file when it is blank. */
  optional?: boolean;
  suffix?: TokenSuffix;
  /** A grid of edges that includes the frame. */
  frame?: boolean;
  /** For cells: how many a row has, where some lack their last. */
  rowLength?: (scene: Scene, row: number) => number;
  /** Drops from values about to be written whatever goes without saying. */
  simplify?: Notation["simplify"];
  /** In place of the weightiest role among its planes. */
  role?: Plane["role"];
}

/** Digits alone as a number; NaN for anything else. */
export function wholeNumber(token: string): number {
  return /^\d+$/.test(token) ? Number(token) : NaN;
}

export function fits(planes: readonly Plane[], values: readonly number[] | undefined): values is readonly number[] {
  return !!values && planes.every(({ min, max }, i) => values[i] >= min && values[i] <= max);
}

/** `values` is how the token was read, if it could be. */
export function badToken(
  input: FileInput,
  role: Plane["role"],
  planes: readonly Plane[],
  token: string,
  values: readonly number[] | undefined,
  offset: number,
): Error {
  const over = planes.find((plane, i) => isWide(plane) && values && values[i] > plane.max);
  const cause = over ? `${over.name} go up to ${over.max}` : `not a token of this genre's ${role} grid`;
  return input.error(
    "bad-token",
    `${role === "clue" ? "bad clue" : "unknown token"} ${quote(token)}: ${cause}`,
    offset,
  );
}

export function unwritable(scene: Scene, planes: readonly Plane[], index: number, values: readonly number[]): Error {
  const held = planes.map(({ name }, i) => `${name} ${values[i]}`).join(" with ");
  return errorAt("cannot-write", scene, planes[0], index, `a file of this genre cannot hold ${held}`);
}

/** As in assembly/tokenise.ts. */
const FOLLOWED = 8;
const MOST_STEMS = 256;

/** A grid of corners has tokens for those of the frame too, where a plane may hold nothing. */
function refuseOnFrame(scene: Scene, plane: Plane): void {
  if (plane.frame !== false) return;
  const values = scene.plane(plane);
  const stray = frameOf(scene, plane.on).find((corner) => values.at(corner) !== blankOf(plane));
  if (stray !== undefined) throw errorAt("bad-token", scene, plane, stray, `${plane.name} cannot lie on the frame`);
}

class TokenGrid implements FileSection, TokenReader<FileInput> {
  private stems: Map<string, readonly number[] | undefined> | undefined;
  readonly role: Plane["role"];
  readonly id = newDictionaryOwner();
  private readonly on: Plane["on"];
  private readonly inset: number;
  /** A bit for each plane of numbers. */
  private readonly wide: number;

  constructor(
    readonly planes: readonly Plane[],
    private readonly notation: Notation,
    private readonly options: GridOptions,
  ) {
    if (planes.length > 3) throw new RangeError("a grid holds at most three planes");
    this.inset = options.frame ? 0 : 1;
    this.wide = planes.reduce((bits, plane, i) => bits | (+isWide(plane) << i), 0);
    this.on = planes[0]?.on ?? "cells";
    if (this.on === "outside" || planes.some(({ on }) => on !== this.on))
      throw new TypeError(
        "a grid's planes must lie on the same places; for those outside, use outsideNumbers and framed",
      );
    const has = (role: Plane["role"]): boolean => planes.some((plane) => plane.role === role);
    this.role = options.role ?? (has("clue") ? "clue" : has("answer") ? "answer" : "note");
  }

  read(input: FileInput): void {
    if (!(input instanceof FileInput)) throw foreign();
    input.text.readWith(this, input);
    this.eachArea(input.scene, input, this.readArea);
    if (this.on === "corners") for (const plane of this.planes) refuseOnFrame(input.scene, plane);
  }

  private readonly readArea = (input: FileInput, start: number, cols: number, rows: number, stride: number): void => {
    const { scene } = input;
    let { wide } = this;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let i = this.planes.length - 1; i >= 0; i--) {
      third = second;
      second = first;
      first = scene.addressOf(this.planes[i]) + ((wide >> i) & 1 ? 4 * start : start);
    }
    if (this.on === "edges" && start < firstVerticalEdge(scene)) wide |= FOLLOWED;
    first ||= kernels.allocate(cols * rows);
    if (cols * rows > 0 && !input.text.readGrid(cols, rows, stride, wide, first, second, third))
      throw input.shapeError(`${this.role} grid`, { cols, rows });
  };

  decode(input: FileInput, token: string, offset: number, index: number): Meaning {
    const plain = this.options.suffix?.read(token, input.scene, index) ?? token;
    const values = plain === token ? this.notation.read(plain) : this.readStem(plain);
    if (!fits(this.planes, values)) throw badToken(input, this.role, this.planes, token, values, offset);
    const { length } = this.planes;
    return { values: values.length > length ? values.slice(0, length) : values, isPlain: plain === token };
  }

  /** The kernels remember whole tokens only, and the same stem comes with many endings. */
  private readStem(stem: string): readonly number[] | undefined {
    const stems = (this.stems ??= new Map<string, readonly number[] | undefined>());
    if (stems.size > MOST_STEMS) stems.clear();
    return stems.get(stem) ?? stems.set(stem, this.notation.read(stem)).get(stem);
  }

  write(scene: Scene): string {
    const { planes, notation, options } = this;
    const layers = planes.map((plane) => scene.plane(plane));
    const blank = notation.write(planes.map(blankOf));
    let isBlank = true;
    let text = "";
    this.eachArea(scene, undefined, (_, start, cols, rows, stride) => {
      for (let row = 0; row < rows; row++) {
        const tokens = [];
        for (let index = start + row * stride, end = index + cols; index < end; index++) {
          const values = layers.map((layer) => layer.at(index));
          const plain = this.tokenFor(
            scene,
            index,
            options.simplify?.(values) ?? notation.simplify?.(values) ?? values,
          );
          const suffix = options.suffix?.write(scene, index) ?? "";
          const token = planes.length > 0 ? plain + suffix : suffix || plain;
          isBlank &&= token === blank;
          tokens.push(token);
        }
        text += [...tokens, "\n"].join(" ");
      }
    });
    return options.optional && isBlank ? "" : text;
  }

  private tokenFor(scene: Scene, index: number, values: readonly number[]): string {
    const token = this.notation.write(values);
    const readBack = token === undefined ? undefined : this.notation.read(token);
    if (token !== undefined && values.every((value, i) => value === readBack?.[i])) return token;
    throw unwritable(scene, this.planes, index, values);
  }

  /** Visits each block of values that is a grid in the file: `rows` rows of `cols`, from index `start` on and `stride` apart. */
  private eachArea<T>(
    size: Scene,
    context: T,
    visit: (context: T, start: number, cols: number, rows: number, stride: number) => void,
  ): void {
    const { cols, rows } = size;
    const { rowLength } = this.options;
    if (rowLength) {
      for (let row = 0; row < rows; row++) visit(context, row * cols, rowLength(size, row), 1, cols);
      return;
    }
    if (this.on === "cells") return visit(context, 0, cols, rows, cols);
    if (this.on === "corners") return visit(context, 0, cols + 1, rows + 1, cols + 1);
    if (this.on === "board") return visit(context, 0, 1, 1, 1);
    const { inset } = this;
    visit(context, firstVerticalEdge(size) + inset, cols + 1 - 2 * inset, rows, cols + 1);
    visit(context, inset * cols, cols, rows + 1 - 2 * inset, cols);
  }
}

/** A token for each cell or corner, or one for the board. For planes on edges, a grid of the vertical ones and then one of the horizontal. */
export function fileGrid(planes: readonly Plane[], notation: Notation, options: GridOptions = {}): FileSection {
  return new TokenGrid(planes.map(barePlane), notation, options);
}

/** The same, with a code for the tokens. */
export function tokens(code: Code, options?: GridOptions): FileSection {
  return fileGrid(code.planes, { read: (token) => readToken(code, token), write: writerOf(code) }, options);
}
