import {
  Clue,
  EXTRAS,
  blankOf,
  copyOfExtras,
  type Board,
  type BoardExtras,
  type Plane,
  type Size,
} from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { marginsOf, type Side } from "../board/geometry.js";
import { cellLimit, requireSize } from "../board/limits.js";
import type { PlaneOf } from "../board/names.js";
import { errorAt } from "../board/place.js";
import { walls } from "../board/planes.js";
import { scoped } from "../engine/memory.js";
import { openScene, type Scene } from "../engine/scene.js";
import { readRegions } from "../formats/answer-regions.js";
import { Symbols, type AnswerGrid } from "../formats/answer-grid.js";
import { applyAnswer, type Answer, type AnswerFor } from "../formats/answer.js";
import { boardOf, loadBoard } from "../formats/board.js";
import { namesOf, requireOwn, type Genre } from "./genre.js";

/** A number, also as digits; a letter or "?" where the plane has those; null or "." for a blank. */
type Value = number | string | null;

/** For each row or column of a side: its value, or its values in reading order. */
export type OutsideSpec = { readonly [side in Side]?: readonly (Value | readonly Value[])[] };

export interface BoardSpec extends Size, Pick<BoardExtras, "variant" | "bankTicks" | "candidates" | "metadata"> {
  /** A room id for each cell. Walls go between different ids. */
  rooms?: AnswerGrid;
  /** Values by plane name: flat in the order of their indices, as rows, by sides, or one for the board. Other planes start blank. */
  planes?: Readonly<Record<string, ArrayLike<Value> | readonly (readonly Value[])[] | OutsideSpec | Value>>;
  /** In any form that `check` takes. */
  answer?: Answer;
  flags?: readonly string[];
  /** Shape ids, as `shapeOf` gives them. */
  bank?: readonly string[];
  segments?: readonly (readonly [from: number, to: number, centre?: number])[];
  drawings?: readonly string[];
  maxCells?: number;
}

/** A spec whose planes and answer, where they are spelt out, are those of a genre. */
export type BoardSpecFor<G extends string> =
  string extends PlaneOf<G>
    ? BoardSpec
    : Omit<BoardSpec, "planes" | "answer"> & {
        planes?: { readonly [Name in PlaneOf<G>]?: NonNullable<BoardSpec["planes"]>[string] };
        answer?: AnswerFor<G>;
      };

const FIELDS = ["cols", "rows", "rooms", "planes", "answer", "maxCells"];

const badBoard = (cause: string): PuzzleFormatError => new PuzzleFormatError("bad-board", cause);

function flattenSides(scene: Scene, plane: Plane, sides: Record<string, unknown>): unknown[] {
  const margins = marginsOf(plane, scene).filter(({ depth }) => depth > 0);
  const stranger = Object.keys(sides).find((key) => !margins.some(({ side }) => side === key));
  if (stranger) throw badBoard(`${plane.name} has no side ${quote(stranger)}`);
  return margins.flatMap(({ side, start, lines, depth }) => {
    const given = sides[side] ?? new Array(lines).fill([]);
    if (!Array.isArray(given) || given.length !== lines)
      throw badBoard(`${plane.name}.${side} must list ${lines} lines`);
    return Array.from(given, (values: unknown, line) => {
      const list = side === "up" || side === "left" ? [values].flat().reverse() : [values].flat();
      if (list.length > depth)
        throw errorAt("bad-board", scene, plane, start + line * depth, `at most ${depth} fit here`);
      return Array.from({ length: depth }, (_, i) => (i < list.length ? list[i] : blankOf(plane)));
    }).flat();
  });
}

function listOf(scene: Scene, plane: Plane, given: unknown): ArrayLike<unknown> {
  const { on, name } = plane;
  if (on === "board" && (typeof given !== "object" || !given)) return [given];
  if (on === "outside" && typeof given === "object" && given && !("length" in given))
    return flattenSides(scene, plane, { ...given });
  const { length, grid } = scene.plane(plane);
  const size = on === "cells" || on === "corners" ? grid : { cols: length, rows: 1 };
  return new Symbols(given, size, `the plane "${name}"`, { code: "bad-board" }).list;
}

/** Datasets write a blank as null or ".", and a number or a letter as text. */
function valueOf(plane: Plane, symbol: unknown): unknown {
  if (symbol === null || symbol === "." || symbol === "") return blankOf(plane);
  if (typeof symbol !== "string") return symbol;
  if (/^-?\d+$/.test(symbol)) return Number(symbol);
  if (symbol === "?" && plane.min <= Clue.unknown) return Clue.unknown;
  const place = [...(plane.labels ?? "")].indexOf(symbol);
  return place < 0 ? symbol : place;
}

function fillPlane(scene: Scene, name: string, given: unknown): void {
  const plane = scene.genre.planes.find((candidate) => candidate.name === name);
  if (!plane) {
    const known = scene.genre.planes.map((candidate) => candidate.name).join(", ");
    throw badBoard(`there is no plane ${quote(name)}; this genre has: ${known}`);
  }
  const [values, list] = [scene.plane(plane), listOf(scene, plane, given)];
  for (let index = 0; index < list.length; index++) {
    const value = valueOf(plane, list[index]) as number;
    if (!Number.isInteger(value) || value < plane.min || value > plane.max)
      throw errorAt(
        "bad-board",
        scene,
        plane,
        index,
        `${name} go from ${plane.min} to ${plane.max}, not ${quote(value)}`,
      );
    values.set(index, value);
  }
}

/** A spec may be a board with other planes, and so name its genre. */
function refuseUnknownFields(genre: Genre, spec: BoardSpec): void {
  const blank = openScene(genre, 1, 1, { flags: [] });
  if (spec.segments ?? spec.drawings) genre.fillDefaults?.(blank);
  for (const [field, value] of Object.entries(spec)) {
    const isKnown =
      field === "segments" || field === "drawings" ? field in blank.extras : [...FIELDS, ...EXTRAS].includes(field);
    const isOwnName = field === "genre" && typeof value === "string" && namesOf(genre).includes(value.toLowerCase());
    if (isKnown || value === undefined || isOwnName) continue;
    const hint = genre.planes.some(({ name }) => name === field) ? "; a plane goes under planes" : "";
    throw badBoard(`unknown field ${quote(field)} for a board of ${genre.id}${hint}`);
  }
}

/** A board from plain arrays, or a blank one from a size alone. Throws a `PuzzleFormatError` for what does not fit. */
export function createBoard(genre: Genre, spec: BoardSpec): Board {
  requireOwn(genre);
  const { cols, rows } = spec;
  const maxCells = cellLimit(spec.maxCells);
  requireSize(spec, maxCells, genre.square);
  const flags = spec.flags ?? [];
  if (!flags[Symbol.iterator]) throw badBoard("the board's flags must be an array");
  return scoped(() => {
    refuseUnknownFields(genre, spec);
    const scene = openScene(genre, cols, rows, copyOfExtras({ ...spec, flags: [...flags] }));
    for (const [name, values] of Object.entries(spec.planes ?? {})) fillPlane(scene, name, values);
    if (spec.rooms !== undefined) {
      if (!genre.planes.some(({ name }) => name === walls.name)) throw badBoard(`${genre.id} has no rooms`);
      readRegions(scene, scene.plane(walls), new Symbols(spec.rooms, scene, "the rooms", { code: "bad-board" }), 0);
    }
    genre.fillDefaults?.(scene);
    if (spec.answer !== undefined) applyAnswer(scene, genre.answer, spec.answer);
    const board = boardOf({ format: genre, scene });
    loadBoard(board, () => genre, maxCells);
    return board;
  });
}
