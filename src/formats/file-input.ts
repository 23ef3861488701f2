import type { Size } from "../board/board.js";
import { PuzzleFormatError, placedError, quote, type FormatErrorCode } from "../board/errors.js";
import { MAX_NUMBER } from "../board/limits.js";
import type { Scene } from "../engine/scene.js";
import type { Text } from "../engine/text.js";

/** What may follow a board: its metadata, history or trial boards, an old file's URL, or closing punctuation. */
const TAIL = /^(?:info:|history:|__HISTORY__|TrialData|https?:\/\/|```|~~~|<\/|["'`:]\W*$)/;
const TAIL_INITIALS = "ih_T`~\"'<:";

/** The body of a pzprv3 file, as its sections read it. */
export class FileInput {
  declare readonly scene: Scene;
  /** The n of "pzprv3.n"; 0 for "pzprv3". */
  declare readonly version: number;
  /** @internal */
  declare readonly text: Text;
  declare private readonly firstLine: number;

  /** @internal */
  constructor(scene: Scene, version: number, text: Text, firstLine: number) {
    this.scene = scene;
    this.version = version;
    this.text = text;
    this.firstLine = firstLine;
  }

  /** Whether the board's data is used up. */
  atEnd(): boolean {
    const byte = this.text.peek();
    // Most lines start with a digit or a dot.
    if (byte >= 45 && byte <= 57) return false;
    return byte < 0 || (TAIL_INITIALS.includes(String.fromCharCode(byte)) && TAIL.test(this.peekLine()));
  }

  /** The next line that is not blank, trimmed; empty at the end. */
  peekLine(): string {
    const { text } = this;
    return text.peek() < 0 ? "" : text.slice(text.offset, text.lineEnd(text.offset)).trim();
  }

  /** Takes the next line that is not blank. `what` names it if it is missing. */
  takeLine(what: string): string {
    if (this.atEnd()) throw this.error("cut-off", `the file ends before ${what}`);
    const { text } = this;
    return text.slice(text.offset, (text.offset = text.lineEnd(text.offset))).trim();
  }

  /** Takes a line of `count` whole numbers, none above `max`. */
  takeNumbers(count: number, what: string, max = MAX_NUMBER): number[] {
    const numbers = this.text.readNumbers(count, max);
    if (numbers) return numbers;
    const form = `${count === 1 ? "a whole number" : `${count} whole numbers`} up to ${max}`;
    throw this.error("bad-token", `expected ${what}, ${form}, but found ${quote(this.takeLine(what))}`);
  }

  /** An error on the current line. */
  error(code: FormatErrorCode, cause: string, offset = this.text.offset): PuzzleFormatError {
    return placedError(code, cause, { line: this.lineAt(offset) });
  }

  /** @internal Finds out why a grid did not have its shape. */
  shapeError(name: string, { cols, rows }: Size): PuzzleFormatError {
    let row = 0;
    let lastRow = this.text.offset;
    for (; !this.atEnd(); row++) {
      lastRow = this.text.offset;
      const count = this.text.skipTokens();
      if (count === cols) continue;
      const line = this.lineAt(lastRow);
      const cause = `line ${line} has ${count} token${count === 1 ? "" : "s"}, expected ${cols}`;
      return new PuzzleFormatError("bad-row", `${cause} (row ${row + 1} of the ${name})`, { line });
    }
    return this.error("cut-off", `the file is cut off: the ${name} has ${row} of ${rows} rows`, lastRow);
  }

  private lineAt(offset: number): number {
    return this.firstLine + this.text.linesBefore(offset);
  }
}
