// The envelope of a pzprv3 file: its header, its sections in order, and what follows them.
import type { BoardExtras } from "../board/board.js";
import { PuzzleFormatError, quote, type FormatErrorCode } from "../board/errors.js";
import { isValidSize, sizeError } from "../board/limits.js";
import { Scene } from "../engine/scene.js";
import { Text } from "../engine/text.js";
import { FileInput } from "./file-input.js";
import { readTail, writeTail } from "./file-tail.js";
import type { FindFormat, Format, Loaded } from "./format.js";

const NEWEST_VERSION = 2;
/** White space beyond ASCII, and the characters of no width that pasting brings along. */
const ODD_SPACE = /[^\S\0-\x7f]|[\u200b-\u200f\u2060]/g; // eslint-disable-line no-control-regex

/** Reads the words of a header, and counts lines only if one is wrong. */
class Header {
  declare end: number;
  declare private start: number;

  constructor(
    private readonly file: string,
    private readonly firstLine: number,
  ) {
    this.start = this.end = 0;
  }

  word(what: string): string {
    this.advance(what);
    return this.file.slice(this.start, this.end);
  }

  count(what: string): number {
    this.advance(what);
    let count = 0;
    for (let at = this.start; at < this.end; at++) {
      const digit = this.file.charCodeAt(at) - 48;
      count = digit >= 0 && digit <= 9 ? 10 * count + digit : NaN;
    }
    if (count > 0) return count;
    throw this.error(
      "bad-size",
      `${what} must be a positive whole number, not ${quote(this.file.slice(this.start, this.end))}`,
    );
  }

  get line(): number {
    return this.firstLine + this.file.slice(0, this.start).split("\n").length - 1;
  }

  error(code: FormatErrorCode, cause: string): PuzzleFormatError {
    return new PuzzleFormatError(code, `line ${this.line}: ${cause}`, { line: this.line });
  }

  private advance(what: string): void {
    const { file } = this;
    let at = this.end;
    while (at < file.length && file.charCodeAt(at) <= 32) at++;
    if (at === file.length) throw this.error("cut-off", `the file ends before ${what}`);
    this.start = at;
    while (at < file.length && file.charCodeAt(at) > 32) at++;
    this.end = at;
  }
}

function readSections(format: Format, input: FileInput): void {
  const sections = format.file;
  let hasAnswer = false;
  for (let i = 0; i < sections.length; i++) {
    // A size alone is a blank board, and an answer may be missing as a whole. Nothing else may be.
    const mayEnd =
      input.atEnd() &&
      (i === 0 || sections.slice(i).every(({ role }) => role === "note" || (role === "answer" && !hasAnswer)));
    if (mayEnd) return;
    sections[i].read(input);
    hasAnswer ||= sections[i].role === "answer";
  }
}

/** Puts plain spaces for odd ones, except in the metadata. */
export function tidySpaces(file: string): string {
  const metadata = file.search(/(?:info|history):/);
  const end = metadata < 0 ? file.length : metadata;
  return file.slice(0, end).replace(ODD_SPACE, " ") + file.slice(end);
}

/**
 * Reads a file that starts at its header. Unless `isTidy` says that it has been through
 * `tidySpaces`, it gives up, with undefined, if the file has a character beyond ASCII.
 */
export function readFile<F extends Format>(
  file: string,
  firstLine: number,
  find: FindFormat<F>,
  maxCells: number,
  isTidy: boolean,
): Loaded<F> | undefined {
  const header = new Header(file, firstLine);
  const version = Number(header.word("its header").slice(7));
  if (!(version <= NEWEST_VERSION)) throw header.error("unknown-version", `unknown file version 3.${version}`);
  const name = header.word("its genre");
  const format = find(name);
  if (!format) throw header.error("unknown-genre", `unknown genre ${quote(name)}`);
  const rows = header.count("the row count");
  const cols = format.square ? rows : header.count("the column count");
  if (!isValidSize(cols, rows, maxCells))
    throw sizeError(cols, rows, maxCells, `line ${header.line}: `, { line: header.line });

  const extras: BoardExtras = { flags: [] };
  const scene = new Scene(format.planes, cols, rows, extras, true);
  const text = new Text(file, header.end, isTidy ? 3 * file.length : file.length);
  if (text.length > file.length && !isTidy) return undefined;
  const input = new FileInput(scene, version, text, firstLine);
  readSections(format, input);
  if (text.peek() >= 0) readTail(input);
  text.release();
  format.fillDefaults?.(scene);
  return { format, scene };
}

export function writeFile(format: Format, scene: Scene): string {
  const { variant } = scene.extras;
  const header = [
    ...(variant === undefined ? [] : [`v:${variant}`]),
    format.fileVersion ? `pzprv3.${format.fileVersion}` : "pzprv3",
    format.id,
    ...(format.square ? [scene.rows] : [scene.rows, scene.cols]),
  ];
  return `${header.join("\n")}\n${format.file.map((section) => section.write(scene)).join("")}${writeTail(scene.extras)}`;
}
