import type { Board, Size } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { cellLimit, requireSize } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import { walls } from "../board/planes.js";
import { scoped } from "../engine/memory.js";
import { openScene, type Scene } from "../engine/scene.js";
import { readRegions } from "../formats/answer-regions.js";
import { Symbols, type AnswerGrid } from "../formats/answer-grid.js";
import { applyAnswer, type Answer } from "../formats/answer.js";
import { boardOf, loadBoard } from "../formats/board.js";
import { requireOwn, type Genre } from "./genre.js";

export interface BoardSpec extends Size {
  /** A room id for each cell. Walls go between different ids. */
  rooms?: AnswerGrid;
  /** Values by plane name: flat, in the order of cell or edge indices, or as rows. Other planes start blank. */
  planes?: Readonly<Record<string, ArrayLike<number> | readonly (readonly number[])[]>>;
  /** In any form that `check` takes. */
  answer?: Answer;
  flags?: readonly string[];
  /** Shape ids, as `shapeOf` gives them. */
  bank?: readonly string[];
  maxCells?: number;
}

function fillPlane(scene: Scene, name: string, given: ArrayLike<unknown>): void {
  const plane = scene.genre.planes.find((candidate) => candidate.name === name);
  if (!plane) {
    const known = scene.genre.planes.map((candidate) => candidate.name).join(", ");
    throw new PuzzleFormatError("bad-board", `there is no plane ${quote(name)}; this genre has: ${known}`);
  }
  const values = scene.plane(plane);
  const size = plane.on === "cells" ? scene : { cols: values.length, rows: 1 };
  const { list } = new Symbols(given, size, `the plane "${name}"`, "bad-board");
  for (let index = 0; index < list.length; index++) {
    const value = list[index] as number;
    if (!Number.isInteger(value) || value < plane.min || value > plane.max) {
      throw errorAt(
        "bad-board",
        scene,
        plane.on,
        index,
        `${name} go from ${plane.min} to ${plane.max}, not ${quote(value)}`,
      );
    }
    values.set(index, value);
  }
}

/** A board from plain arrays, or a blank one from a size alone. Throws a `PuzzleFormatError` for what does not fit. */
export function createBoard(genre: Genre, spec: BoardSpec): Board {
  requireOwn(genre);
  const { cols, rows } = spec;
  const maxCells = cellLimit(spec.maxCells);
  requireSize(spec, maxCells, genre.square);
  return scoped(() => {
    const extras = { flags: [...(spec.flags ?? [])], ...(spec.bank && { bank: [...spec.bank] }) };
    const scene = openScene(genre, cols, rows, extras);
    for (const [name, values] of Object.entries(spec.planes ?? {})) fillPlane(scene, name, values);
    if (spec.rooms !== undefined) {
      if (!genre.planes.some(({ name }) => name === walls.name))
        throw new PuzzleFormatError("bad-board", `${genre.id} has no rooms`);
      readRegions(scene, scene.plane(walls), new Symbols(spec.rooms, scene, "the rooms", "bad-board"), 0);
    }
    genre.fillDefaults?.(scene);
    if (spec.answer !== undefined) applyAnswer(scene, genre.answer, spec.answer);
    const board = boardOf({ format: genre, scene });
    loadBoard(board, () => genre, maxCells);
    return board;
  });
}
