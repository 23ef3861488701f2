// The envelope of a puzz.link URL: genre, variant, flags and size, then the sections in order.
import { blankOf, type Plane } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { requireSize } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import { openScene, type Scene } from "../engine/scene.js";
import { checkVariant } from "./board.js";
import { escapeVariant, unescapeData, unescapeVariant } from "./escapes.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { plainLinkHeader, statedWidthOf, widthOf } from "./headers.js";
import type { LinkText } from "./locate.js";
import { meantByUrl } from "./split-off.js";
import { unknownGenre } from "./unknown-genre.js";
import { UrlInput, urlError } from "./url-input.js";

/** Flags and size. Only the punctuation of a sentence may stand in for the slash after them. */
const ENVELOPE = /^(?:([a-z]+)\/)?(-?\d+)\/(-?\d+)(?:\/|(?![^]*\.\.)[.,;:!*~\\|}=。、！）」”’]*$)/i;

/**
 * Published links have stray characters after their data, which pzprjs ignores too. But data that
 * ends in the middle of an ellipsis, or of a word on a later line, has most likely been cut off.
 */
function ranIntoOtherText(wrapped: string, unread: number): boolean {
  let end = wrapped.length;
  while (unread > 0) if (wrapped[--end] !== "\n") unread--;
  const around = wrapped.slice(end - 1, end + 1);
  return around === ".." || (wrapped.lastIndexOf("\n", end) >= 0 && /^.\w/.test(around));
}

function lineStartsIn(data: string, wrapped: string): Set<number> {
  let start = data.length;
  return new Set(
    wrapped
      .split("\n")
      .slice(1)
      .reverse()
      .map(({ length }) => (start -= length)),
  );
}

interface Reading {
  readonly scene: Scene;
  /** How many characters follow the data. */
  readonly unread: number;
  isSizeOnly?: boolean;
}

function readRest(format: Format, link: LinkText, wrapped: string, maxCells: number): Reading {
  const { restIndex } = link;
  const rest = wrapped.replaceAll("\n", "");
  const envelope = ENVELOPE.exec(rest);
  if (!envelope) {
    if (/^[^/]*(?:\/\d+|\d)\/\d+\W/.test(rest))
      throw urlError("cut-off", `the URL seems shortened after its size: ${quote(rest)}`, restIndex);
    throw urlError("bad-size", `the URL has no board size: expected columns/rows, found ${quote(rest)}`, restIndex);
  }

  const [head, letters = ""] = envelope;
  const known = format.flags?.map(({ letter }) => letter) ?? [];
  for (const letter of letters) {
    if (known.includes(letter) || format.urlOnlyFlags?.includes(letter)) continue;
    const cause = `unknown flag ${quote(letter)} for ${format.id}`;
    throw urlError("unknown-flag", cause, restIndex + letters.indexOf(letter));
  }
  const cols = Number(envelope[2]);
  const rows = Number(envelope[3]);
  const position = restIndex + (letters ? letters.length + 2 : 1);
  requireSize({ cols, rows }, maxCells, format.square, () => ({ position }));

  const flags = known.filter((letter) => letters.includes(letter));
  const scene = openScene(format, widthOf(format, { cols, rows }, rest, head.length, maxCells), rows, { flags });
  const data = rest.slice(head.length);
  if (!/[^/]/.test(data)) {
    if (!link.isFollowed && rest === wrapped) return { scene, unread: 0, isSizeOnly: true };
    throw urlError("cut-off", "the URL stops after its size, though text follows", restIndex + rest.length);
  }
  return { scene, unread: readData(format, scene, letters, data, restIndex + head.length, wrapped) };
}

/** Returns how many characters it left unread. `wrapped` ends in the data, with any line breaks. */
function readData(
  format: Format,
  scene: Scene,
  letters: string,
  data: string,
  offset: number,
  wrapped: string,
): number {
  const guard = +(data.charCodeAt(data.length - 1) === 47);
  const input = new UrlInput(scene, letters, guard ? data.slice(0, -1) : data, offset);
  if (wrapped.includes("\n")) input.lineStarts = lineStartsIn(data, wrapped);
  for (let i = 0; i < format.url.length; i++) format.url[i].read(input);
  const unread = input.data.length - input.index;
  if (unread > 0 && ranIntoOtherText(wrapped, unread + guard)) {
    throw input.error("cut-off", "the URL seems cut off: only the text after it completes its data");
  }
  return unread;
}

/** Reads a link that needs no searching or unescaping. Undefined for any other text. */
export function readPlainUrl<F extends Format>(
  text: string,
  find: FindFormat<F>,
  maxCells: number,
): Loaded<F> | undefined {
  const header = plainLinkHeader(text, find, maxCells);
  if (!header || header.format.splitOff) return undefined;
  const { format, end } = header;
  const scene = openScene(format, widthOf(format, header, text, end, maxCells), header.rows, { flags: [] });
  readData(format, scene, "", text.slice(end), end, text);
  scene.forget();
  format.fillDefaults?.(scene);
  return { format, scene };
}

function attempt(read: () => Reading): Reading | PuzzleFormatError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleFormatError) return error;
    throw error;
  }
}

/** "%" starts an escape, and in older links also a clue. The data decides which, or else nobody can. */
function readEitherWay(format: Format, link: LinkText, maxCells: number): Reading | PuzzleFormatError {
  const { rest } = link;
  const unescaped = unescapeData(rest);
  const asClues = attempt(() => readRest(format, link, rest, maxCells));
  if (unescaped === rest) return asClues;
  const asEscapes = attempt(() => readRest(format, link, unescaped, maxCells));
  if (asClues instanceof Error) return asEscapes;

  const used = rest.slice(0, rest.length - asClues.unread);
  if (unescapeData(rest.slice(0, used.length + 2)) === rest.slice(0, used.length + 2)) return asClues;
  // pzprjs writes its digits in lower case.
  if (/%\d[A-F]/.test(used)) return asEscapes;
  if (asEscapes instanceof Error || (asClues.unread === 0 && asEscapes.unread > 0)) return asClues;
  const cause = '"%" here may be an escape or an old code for a clue; undo the escapes, or write "@" for the clue';
  return urlError("bad-token", cause, link.restIndex + rest.indexOf("%"));
}

export function readUrl<F extends Format>(link: LinkText, find: FindFormat<F>, maxCells: number): Loaded<F> {
  const named = find(link.genre);
  if (!named) throw unknownGenre(link.genre, find.names, { position: link.genreIndex + 1 });
  const format = meantByUrl(named, link.rest, find);
  const reading = readEitherWay(format, link, maxCells);
  if (reading instanceof Error) throw reading;
  reading.scene.forget();
  format.fillDefaults?.(reading.scene, reading.isSizeOnly);
  return { format, scene: reading.scene };
}

/** Sections refuse the values that they cannot hold. This finds the clues that no section holds at all. */
function refuseLostClues(format: Format, scene: Scene, letters: string, data: string): void {
  const readBack = openScene(format, scene.cols, scene.rows, { flags: [...scene.extras.flags] });
  const input = new UrlInput(readBack, letters, data, 0);
  for (const section of format.url) section.read(input);
  format.fillDefaults?.(readBack);
  for (const plane of format.planes) {
    if (plane.role !== "clue" || format.url.some(({ planes }) => planes?.some(({ name }) => name === plane.name)))
      continue;
    const [given, kept] = [scene.plane(plane), readBack.plane(plane)];
    for (let index = 0; index < given.length; index++) {
      if (given.at(index) === kept.at(index) || given.at(index) === blankOf(plane)) continue;
      throw errorAt("cannot-write", scene, plane, index, `a URL of this genre has no place for ${plane.name}`);
    }
  }
}

/** The clues of a board, without its outer rows and columns of `margin`. */
function trimmed(format: Format, scene: Scene, margin: Plane): Scene {
  const clues = format.planes.filter(({ role }) => role === "clue");
  const isKept = (cell: number): boolean =>
    clues.some((plane) => (scene.plane(plane).at(cell) === blankOf(plane)) === (plane.name === margin.name));
  let [top, bottom, left, right] = [scene.rows, -1, scene.cols, -1];
  for (let cell = 0; cell < scene.cols * scene.rows; cell++) {
    if (!isKept(cell)) continue;
    const [row, col] = [Math.floor(cell / scene.cols), cell % scene.cols];
    [top, bottom, left, right] = [Math.min(top, row), row, Math.min(left, col), Math.max(right, col)];
  }
  if (bottom < 0) return scene;
  const inner = openScene(format, right - left + 1, bottom - top + 1, scene.extras);
  for (const plane of clues) {
    for (let cell = 0; cell < inner.cols * inner.rows; cell++) {
      const source = (top + Math.floor(cell / inner.cols)) * scene.cols + left + (cell % inner.cols);
      inner.plane(plane).set(cell, scene.plane(plane).at(source));
    }
  }
  return inner;
}

export function writeUrl(format: Format, whole: Scene): string {
  const scene = format.urlMargin ? trimmed(format, whole, format.urlMargin) : whole;
  const { variant, flags } = scene.extras;
  checkVariant(variant, (text) => !/[/\s&#?]|%2f/i.test(text) && unescapeVariant(text) === text);
  const data = format.url.map((section) => section.write(scene)).join("");
  const letters = (format.writtenUrlFlags ?? "") + flags.join("");
  refuseLostClues(format, scene, letters, data);
  const parts = [
    format.urlId ?? format.id,
    ...(variant === undefined ? [] : [`v:${escapeVariant(variant)}`]),
    ...(letters ? [letters] : []),
    statedWidthOf(format, scene, data),
    scene.rows,
    // Chat programs cut punctuation off the end of a link, so a slash guards it.
    /[a-z\d]/i.test(data.slice(-1)) ? data : `${data}/`,
  ];
  return `https://puzz.link/p?${parts.join("/")}`;
}
