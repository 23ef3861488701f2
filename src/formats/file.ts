// The envelope of a pzprv3 file: its header, its sections in order, and what follows them.
import { openScene, type Scene } from "../engine/scene.js";
import { Text } from "../engine/text.js";
import { checkVariant } from "./board.js";
import { plainFileHeader, readHeader, statedWidthOf, widthOf, type Header } from "./headers.js";
import { FileInput } from "./file-input.js";
import { readTail, writeTail } from "./file-tail.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { replaceEach } from "./long-text.js";
import { meantByFile } from "./split-off.js";

/** White space beyond ASCII, and the characters of no width that pasting brings along. */
const ODD_SPACE = /[^\S\0-\x7f]+|[\u200b-\u200f\u2060]+/g;

/** A size alone is a blank board, and an answer may be missing as a whole. Nothing else may be. */
function mayEndBefore(sections: Format["file"], next: number): boolean {
  if (next === 0 || (next === 1 && sections[0].isHeader)) return true;
  let hasAnswer = false;
  for (let i = 0; i < sections.length; i++) {
    const { role } = sections[i];
    if (i < next) hasAnswer ||= role === "answer";
    else if (role === "clue" || (role === "answer" && hasAnswer)) return false;
  }
  return true;
}

/** Puts plain spaces for odd ones, except in the metadata. */
function tidySpaces(file: string): string {
  const metadata = file.search(/(?:info|history):/);
  const end = metadata < 0 ? file.length : metadata;
  return replaceEach(file.slice(0, end), ODD_SPACE, () => " ") + file.slice(end);
}

/** A longer text goes after the planes, so that it can be freed. A shorter goes first, where the view of the last one fits. */
const KEPT_BYTES = 1 << 16;

/** Undefined if the file takes more bytes than `room`. */
function readBody<F extends Format>(
  file: string,
  header: Header<F>,
  find: FindFormat<F>,
  firstLine: number,
  room: number,
  maxCells: number,
): Loaded<F> | undefined {
  const format = meantByFile(header.format, file, header.end, header, find);
  // With room for any text of its length, it is written through the kept view.
  const short = room > KEPT_BYTES ? undefined : new Text(file, header.end, 3 * file.length);
  const scene = openScene(format, widthOf(format, header, file, header.end, maxCells), header.rows, { flags: [] });
  const text = short ?? new Text(file, header.end, room);
  if (text.length > room) return undefined;
  const input = new FileInput(scene, header.version, text, firstLine);
  const sections = format.file;
  let next = 0;
  while (next < sections.length && !(input.atEnd() && mayEndBefore(sections, next))) sections[next++].read(input);
  if (text.peek() >= 0) readTail(input);
  if (!short) text.release();
  scene.forget();
  format.fillDefaults?.(scene, next === 0);
  return { format, scene };
}

/** Reads a file that starts at its header, which was on line `firstLine`. */
export function readFile<F extends Format>(
  file: string,
  firstLine: number,
  find: FindFormat<F>,
  maxCells: number,
): Loaded<F> {
  const tidy = tidySpaces(file);
  return readBody(tidy, readHeader(tidy, firstLine, find, maxCells), find, firstLine, 3 * tidy.length, maxCells)!;
}

/** Reads a file of ASCII that needs no searching or tidying. Undefined for any other text. */
export function readPlainFile<F extends Format>(
  text: string,
  find: FindFormat<F>,
  maxCells: number,
): Loaded<F> | undefined {
  const header = plainFileHeader(text, find, maxCells);
  return header && readBody(text, header, find, 1, text.length, maxCells);
}

export function writeFile(format: Format, scene: Scene): string {
  const { variant } = scene.extras;
  checkVariant(variant, (text) => !/[/\r\n]|\s$/.test(text));
  const body = format.file.map((section) => section.write(scene)).join("");
  const header = [
    ...(variant === undefined ? [] : [`v:${variant}`]),
    format.fileVersion ? `pzprv3.${format.fileVersion}` : "pzprv3",
    format.id,
    ...(format.square ? [scene.rows] : [scene.rows, statedWidthOf(format, scene, body)]),
  ];
  return `${header.join("\n")}\n${body}${writeTail(scene.extras)}`;
}
