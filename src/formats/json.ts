// Our own format, which holds any board in any state. docs/formats.md describes it.
import {
  EXTRAS,
  copyOfExtras,
  isWide,
  type Board,
  type BoardExtras,
  type BoardPlane,
  type Plane,
  type Size,
} from "../board/board.js";
import { PuzzleFormatError, printable, quote, type FormatErrorCode } from "../board/errors.js";
import { lengthOf } from "../board/geometry.js";
import { MAX_NUMBER, requireSize } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import { loadBoard } from "./board.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { unknownGenre } from "./unknown-genre.js";

const VERSION = 1;
const FIELDS: readonly string[] = ["genre", "cols", "rows", "planes", ...EXTRAS];

type Fields = Record<string, unknown>;

const badBoard = (cause: string): Error => new PuzzleFormatError("bad-board", cause);
const isObject = (value: unknown): value is Fields => Object.prototype.toString.call(value) === "[object Object]";
const isIn = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isListOf = (list: unknown, test: (item: unknown) => boolean): list is unknown[] =>
  Array.isArray(list) && [...(list as unknown[])].every(test);

/** A link in its metadata must not be taken for the puzzle. */
export const looksLikeJson = (text: string): boolean =>
  ["version", "genre", "cols", "rows", "flags"].every((field) => text.includes(`"${field}"`)) &&
  !text.slice(0, text.indexOf("{")).includes("pzprv3");

/** What a check has no need to look at, and so `loadBoard` does not. */
function verifyNotes({ cols, rows, bank, bankTicks = [], candidates = {}, metadata = {} }: Size & BoardExtras): void {
  if (!isListOf(bankTicks, (piece) => isIn(piece, 0, (bank?.length ?? 0) - 1)))
    throw badBoard("bankTicks must list indices of the bank's pieces");
  if (
    !isObject(metadata) ||
    Object.values<unknown>(metadata).some((text) => typeof text !== "string" && text !== undefined)
  )
    throw badBoard("the metadata must be an object of texts");
  if (!isObject(candidates)) throw badBoard("the candidates must be an object, by the indices of cells");
  for (const [cell, list] of Object.entries(candidates)) {
    if (`${+cell}` !== cell || !isIn(+cell, 0, cols * rows - 1))
      throw badBoard(`the candidates name no cell with ${quote(cell)}`);
    if (!isListOf(list, (value) => isIn(value, -1, 10 * MAX_NUMBER)) || list.length !== 4)
      throw errorAt(
        "bad-board",
        { cols, rows },
        "cells",
        +cell,
        "candidates must be four whole numbers, with -1 for none",
      );
  }
}

function refuseStrangers(format: Format, board: Fields, code: FormatErrorCode): void {
  const isKnown = (field: string): boolean =>
    FIELDS.includes(field) &&
    (!/^(bank|segments|drawings)$/.test(field) || format.file.some(({ extra }) => extra === field));
  const field = Object.keys(board).find((name) => board[name] !== undefined && !isKnown(name));
  const plane = Object.keys(board.planes as Fields).find((name) => !format.planes.some((own) => own.name === name));
  if ((field ?? plane) === undefined) return;
  throw new PuzzleFormatError(
    code,
    `a board of ${format.id} has no ${field === undefined ? "plane" : "field"} ${quote(field ?? plane)}`,
  );
}

/** For a board that `loadBoard` has taken. */
export function writeJson(format: Format, board: Board): string {
  refuseStrangers(format, { ...board }, "cannot-write");
  const { cols, rows } = board;
  const extras = copyOfExtras(board);
  verifyNotes({ cols, rows, ...extras });
  const head = JSON.stringify({ version: VERSION, genre: format.id, cols, rows, ...extras });
  const planes = format.planes.map(({ name }) => `${JSON.stringify(name)}:[${board.planes[name].values.join()}]`);
  return `${printable(head.slice(0, -1))},"planes":{${planes.join()}}}`;
}

/** The fields of a text, whose version is known and whose genre is named. */
export function fieldsOf(text: string): Fields & { genre: string } {
  if (typeof text !== "string")
    throw new PuzzleFormatError("not-a-puzzle", `expected JSON as a string, not ${quote(text)}`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim().replace(/^```\w*|```$/g, ""));
  } catch (error) {
    const cause = `the text is cut off or is not valid JSON: ${printable((error as Error).message)}`;
    throw new PuzzleFormatError(/^\s*\{/.test(text) && !/\}\}\s*$/.test(text) ? "cut-off" : "not-a-puzzle", cause);
  }
  if (!isObject(parsed) || parsed.version === undefined)
    throw new PuzzleFormatError("not-a-puzzle", 'the JSON has no "version", so it is not what toJson writes');
  const { version, genre, ...fields } = parsed;
  if (version !== VERSION)
    throw new PuzzleFormatError(
      "unknown-version",
      `unknown JSON version ${quote(version)}; this release reads ${VERSION}`,
    );
  if (typeof genre !== "string") throw badBoard(`the genre must be text, not ${quote(genre)}`);
  return { genre, ...fields };
}

function readPlane(size: Size, plane: Plane, list: unknown): BoardPlane {
  const { name, min, max } = plane;
  const length = lengthOf(plane, size);
  if (!Array.isArray(list) || list.length !== length)
    throw badBoard(`the plane "${name}" must be an array of ${length} numbers`);
  // A typed array would wrap them round.
  const wrong = list.findIndex((value) => !isIn(value, min, max));
  if (wrong >= 0)
    throw errorAt("bad-board", size, plane, wrong, `${name} go from ${min} to ${max}, not ${quote(list[wrong])}`);
  return { ...plane, values: new (isWide(plane) ? Int32Array : Uint8Array)(list as number[]) };
}

export function readJson<F extends Format>(text: string, find: FindFormat<F>, maxCells: number): Loaded<F> {
  const fields = fieldsOf(text);
  const format = find(fields.genre);
  if (!format) throw unknownGenre(fields.genre, find.names);
  const lists = fields.planes;
  const size = { cols: fields.cols, rows: fields.rows } as Size;
  requireSize(size, maxCells, format.square);
  if (!isObject(lists)) throw badBoard(`the planes must be an object, not ${quote(lists)}`);
  refuseStrangers(format, fields, "bad-board");
  const planes = Object.fromEntries(
    format.planes.map((plane) => [plane.name, readPlane(size, plane, lists[plane.name])]),
  );
  const board = { ...fields, planes } as Board;
  const loaded = loadBoard(board, find, maxCells);
  verifyNotes(board);
  loaded.scene.extras = copyOfExtras(board);
  return loaded;
}
