import { placedError, quote, type FormatErrorCode, type PuzzleFormatError } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";

export function urlError(code: FormatErrorCode, cause: string, index: number): PuzzleFormatError {
  return placedError(code, cause, { position: index + 1 });
}

/** A digit's or a letter's value in base 36; NaN for any other character. */
export function digitOf(char: string): number {
  const code = char.charCodeAt(0);
  if (code >= 48 && code <= 57) return code - 48;
  return (code | 32) >= 97 && (code | 32) <= 122 ? (code | 32) - 87 : NaN;
}

/** The data of a URL, as its sections read it. */
export class UrlInput {
  /** @internal */
  index = 0;
  /** @internal The indices at which a new line began, in a link that was wrapped. */
  lineStarts: Set<number> | undefined;

  /** @internal */
  constructor(
    readonly scene: Scene,
    /** The letters between the genre and the size. */
    readonly flags: string,
    /** @internal */
    readonly data: string,
    private readonly offset: number,
  ) {}

  /** What has not been read yet. */
  get rest(): string {
    return this.data.slice(this.index);
  }

  /** The next character; empty at the end. */
  peek(): string {
    return this.data.charAt(this.index);
  }

  /** Takes a character. `where` completes the message "the URL ends …". */
  take(where = "inside a clue"): string {
    if (this.index >= this.data.length)
      throw urlError("cut-off", `the URL ends ${where} (it seems cut off)`, this.offset + this.index);
    return this.data[this.index++];
  }

  /** Takes a number of `count` digits. */
  takeDigits(count: number, radix: number, where?: string): number {
    let value = 0;
    for (let i = 0; i < count; i++) {
      const digit = digitOf(this.take(where));
      if (!(digit < radix)) throw this.unexpected();
      value = value * radix + digit;
    }
    return value;
  }

  /** Takes a number in decimal digits, however many there are. */
  takeNumber(where?: string): number {
    let value = this.takeDigits(1, 10, where);
    while (digitOf(this.peek()) < 10) value = 10 * value + digitOf(this.take());
    return value;
  }

  /** Takes a character that must come next. */
  expect(char: string, where?: string): void {
    if (this.take(where) !== char) throw this.unexpected();
  }

  /** For data that could have ended here, and so cannot be told from a word on the next line. */
  refuseNewLine(): void {
    if (!this.lineStarts?.has(this.index)) return;
    throw this.error(
      "extra-data",
      "the URL may end at this line break or go on after it: join its lines, or remove the text",
    );
  }

  /** An error at the character just taken. */
  error(code: FormatErrorCode, cause: string): PuzzleFormatError {
    return urlError(code, cause, this.offset + this.index - 1);
  }

  unexpected(): PuzzleFormatError {
    return this.error("bad-token", `unexpected character ${quote(this.data[this.index - 1])} in the URL`);
  }
}
