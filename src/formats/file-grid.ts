// The two kinds of grid in a file, given a notation for their tokens.
import { blankOf, type Plane } from "../board/board.js";
import { quote } from "../board/errors.js";
import { firstVerticalEdge } from "../board/geometry.js";
import { errorAt } from "../board/place.js";
import { barePlane } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import { own } from "../engine/machine.js";
import { newDictionaryOwner } from "../engine/memory.js";
import type { Area, Meaning } from "../engine/text.js";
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
  /** Drops from values about to be written whatever goes without saying. */
  simplify?: Notation["simplify"];
  /** In place of the weightiest role among its planes. */
  role?: Plane["role"];
}

/** Digits alone as a number; NaN for anything else. */
export function wholeNumber(token: string): number {
  return /^\d+$/.test(token) ? Number(token) : NaN;
}

class TokenGrid implements FileSection {
  readonly role: Plane["role"];
  /** Given at the first reading, as is the byte of a blank token. */
  private id = 0;
  private readonly on: Plane["on"];
  private blankByte = 0;

  constructor(
    readonly planes: readonly Plane[],
    private readonly notation: Notation,
    private readonly options: GridOptions,
  ) {
    if (planes.length > 3) throw new RangeError("a grid holds at most three planes");
    this.on = planes[0]?.on ?? "cells";
    const has = (role: Plane["role"]): boolean => planes.some((plane) => plane.role === role);
    this.role = options.role ?? (has("clue") ? "clue" : has("answer") ? "answer" : "note");
  }

  read(input: FileInput): void {
    const { scene, text } = own(input, FileInput);
    const { planes } = this;
    if (this.id === 0) {
      this.id = newDictionaryOwner();
      const blank = this.notation.write(planes.map(blankOf));
      this.blankByte = blank?.length === 1 && blank < "\x7f" ? blank.charCodeAt(0) : 0;
    }
    const first = planes.length > 0 ? scene.plane(planes[0]) : scene.table(scene.cols * scene.rows);
    const second = planes.length > 1 ? scene.plane(planes[1]) : undefined;
    const third = planes.length > 2 ? scene.plane(planes[2]) : undefined;
    const decode = (token: string, offset: number, index: number): Meaning => this.decode(input, token, offset, index);
    const areas = this.areas(scene);
    for (let i = 0; i < areas.length; i++) {
      const area = areas[i];
      if (area.cols * area.rows === 0 || text.readGrid(area, this.id, this.blankByte, decode, first, second, third))
        continue;
      throw input.shapeError(`${this.role} grid`, area);
    }
  }

  private decode(input: FileInput, token: string, offset: number, index: number): Meaning {
    const plain = this.options.suffix?.read(token, input.scene, index) ?? token;
    const values = this.notation.read(plain);
    if (!values || !this.planes.every(({ min, max }, i) => values[i] >= min && values[i] <= max)) {
      const over = this.planes.find(({ min, max }, i) => min < 0 && values && values[i] > max);
      const what = this.role === "clue" ? "bad clue" : "unknown token";
      const cause = over ? `${over.name} go up to ${over.max}` : `not a token of this genre's ${this.role} grid`;
      throw input.error("bad-token", `${what} ${quote(token)}: ${cause}`, offset);
    }
    return { values: values.slice(0, this.planes.length), isPlain: plain === token };
  }

  write(scene: Scene): string {
    const { planes, notation, options } = this;
    const layers = planes.map((plane) => scene.plane(plane));
    const blank = notation.write(planes.map(blankOf));
    let isBlank = true;
    let text = "";
    for (const { start, cols, rows, stride } of this.areas(scene)) {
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
    }
    return options.optional && isBlank ? "" : text;
  }

  private tokenFor(scene: Scene, index: number, values: readonly number[]): string {
    const token = this.notation.write(values);
    const readBack = token === undefined ? undefined : this.notation.read(token);
    if (token !== undefined && values.every((value, i) => value === readBack?.[i])) return token;
    const held = this.planes.map(({ name }, i) => `${name} ${values[i]}`).join(" with ");
    throw errorAt("cannot-write", scene, this.on, index, `a file of this genre cannot hold ${held}`);
  }

  private areas(scene: Scene): Area[] {
    const { cols, rows } = scene;
    if (this.on === "cells") return [{ start: 0, cols, rows, stride: cols }];
    const inset = this.options.frame ? 0 : 1;
    return [
      { start: firstVerticalEdge(scene) + inset, cols: cols + 1 - 2 * inset, rows, stride: cols + 1 },
      { start: inset * cols, cols, rows: rows + 1 - 2 * inset, stride: cols },
    ];
  }
}

/** A token for each cell or, for planes on edges, a grid of the vertical edges and then one of the horizontal. */
export function fileGrid(planes: readonly Plane[], notation: Notation, options: GridOptions = {}): FileSection {
  return new TokenGrid(planes.map(barePlane), notation, options);
}

/** The same, with a code for the tokens. */
export function tokens(code: Code, options?: GridOptions): FileSection {
  return fileGrid(code.planes, { read: (token) => readToken(code, token), write: writerOf(code) }, options);
}
