import type { Size } from "../board/board.js";
import type { Pointer } from "./kernels.js";
import { bytes, bytesFrom, ints, kernels, listen, type Listener } from "./memory.js";

/** The scanner reads two whole windows ahead, so a line feed and this many spaces follow the text. */
const PADDING = 144;
const SPACE = 32;
const LINE_FEED = 10;

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();

/** What a token that the tokeniser has not met means. */
export interface Meaning {
  /** One for each plane. */
  readonly values: readonly number[];
  /** Whether it means the same wherever it stands. */
  readonly isPlain: boolean;
}

/** What a grid of tokens is read with. */
export interface TokenReader<Context> {
  /** Its id in the kernels' dictionary. */
  readonly id: number;
  /** Throws for a token that means nothing. `index` counts from the grid's start. */
  decode(context: Context, token: string, offset: number, index: number): Meaning;
}

/** Numbers the names of regions that are too long to be their own keys. */
const LONG_NAMES: TokenReader<{ numbers?: Map<string, number> }> = {
  id: 0,
  decode(names, name) {
    const numbers = (names.numbers ??= new Map<string, number>());
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return { values: [numbers.get(name)!], isPlain: false };
  },
};

/** A file's text in wasm memory, and a position in it. Offsets count bytes of UTF-8. */
export class Text implements Listener {
  declare offset: number;
  declare readonly length: number;
  declare private readonly start: Pointer;
  declare private reader: TokenReader<unknown> | undefined;
  declare private context: unknown;

  /** `room` must be the text's length in bytes, or more; `length` says how many it took. */
  constructor(text: string, offset: number, room: number) {
    const start = kernels.allocate(room + 1 + PADDING);
    const { read, written } = encoder.encodeInto(
      text,
      room >= 3 * text.length ? bytesFrom(start) : bytes.subarray(start, start + room),
    );
    this.offset = offset;
    this.start = start;
    this.reader = this.context = undefined;
    this.length = read < text.length ? Infinity : written;
    bytes[start + written] = LINE_FEED;
    kernels.fill(start + written + 1, PADDING, SPACE);
  }

  /** Frees the text, which must be the last thing allocated that is still in use. */
  release(): void {
    kernels.release(this.start);
  }

  /** Moves to the next token and returns its first byte, or -1 at the end. */
  peek(): number {
    let { offset } = this;
    while (offset < this.length && bytes[this.start + offset] <= SPACE) offset++;
    this.offset = offset;
    return offset < this.length ? bytes[this.start + offset] : -1;
  }

  /** The offset at which the line that holds `offset` ends. */
  lineEnd(offset: number): number {
    while (bytes[this.start + offset] !== LINE_FEED) offset++;
    return offset;
  }

  /** Moves to the end of the line, and counts the tokens on the way. */
  skipTokens(): number {
    let count = 0;
    for (const end = this.lineEnd(this.offset); this.offset < end; this.offset++) {
      const at = this.start + this.offset;
      if (bytes[at] > SPACE && bytes[at + 1] <= SPACE) count++;
    }
    return count;
  }

  /** Moves past a line of `count` whole numbers up to `max`, if one comes next, and returns them. */
  readNumbers(count: number, max: number): number[] | undefined {
    if (this.peek() < 0) return undefined;
    const numbers = [];
    let at = this.start + this.offset;
    while (numbers.length < count && (bytes[at] - 48) >>> 0 < 10) {
      let value = 0;
      while ((bytes[at] - 48) >>> 0 < 10) value = 10 * value + bytes[at++] - 48;
      if (value > max) return undefined;
      numbers.push(value);
      while (bytes[at] <= SPACE && bytes[at] !== LINE_FEED) at++;
    }
    if (numbers.length < count || bytes[at] !== LINE_FEED) return undefined;
    this.offset = at - this.start;
    return numbers;
  }

  /** Moves past a line that is one word of `length` bytes, if one comes next, and returns its address; or else -1. */
  takeWord(length: number): Pointer {
    const start = this.start + this.offset;
    let at = start;
    while (bytes[at] > SPACE) at++;
    if (at - start !== length) return -1;
    while (bytes[at] <= SPACE && bytes[at] !== LINE_FEED) at++;
    if (bytes[at] !== LINE_FEED) return -1;
    this.offset = at - this.start;
    return start;
  }

  slice(from: number, to: number): string {
    // A few bytes of ASCII are quicker by hand than by a call to the decoder.
    const [all, start] = [bytes, this.start + from];
    if (to - from <= 48) {
      const chars = new Array<number>(Math.max(to - from, 0));
      let bits = 0;
      for (let i = 0; i < chars.length; i++) bits |= chars[i] = all[start + i];
      if (bits < 128) return String.fromCharCode(...chars);
    }
    return decoder.decode(all.subarray(start, this.start + Math.min(to, this.length)));
  }

  linesBefore(offset: number): number {
    let count = 0;
    for (let at = this.start; at < this.start + offset; at++) if (bytes[at] === LINE_FEED) count++;
    return count;
  }

  /** Says who decodes the tokens of the grids that follow. */
  readWith<Context>(reader: TokenReader<Context>, context: Context): void {
    this.reader = reader;
    this.context = context;
    listen(this);
  }

  /** Reads rows of tokens to up to three addresses, as assembly/tokenise.ts says. False, without moving, if they are not of that shape. */
  readGrid(
    cols: number,
    rows: number,
    stride: number,
    wide: number,
    first: Pointer,
    second: Pointer,
    third: Pointer,
  ): boolean {
    const { start, offset, length, reader } = this;
    return this.moveTo(
      kernels.readGrid(start + offset, start + length + 1, cols, rows, stride, reader!.id, wide, first, second, third),
    );
  }

  /** Reads a grid of region names as the walls between them, likewise. */
  readNames({ cols, rows }: Size, walls: Pointer): boolean {
    this.readWith(LONG_NAMES, {});
    return this.moveTo(kernels.readNames(this.start + this.offset, this.start + this.length + 1, cols, rows, walls));
  }

  decode(start: Pointer, index: number, out: Pointer): boolean {
    let end = start;
    while (bytes[end] > SPACE) end++;
    const token = this.slice(start - this.start, end - this.start);
    const { values, isPlain } = this.reader!.decode(this.context, token, start - this.start, index);
    for (let i = 0; i < values.length; i++) ints[(out >> 2) + i] = values[i];
    return isPlain;
  }

  private moveTo(end: Pointer): boolean {
    if (end !== 0) this.offset = end - 1 - this.start;
    return end !== 0;
  }
}
