// The tools of a board follow from its planes.
import { Clue, Mark, type Board, type BoardPlane, type Size } from "pencilcheck/core";
import type { Game } from "./game.js";
import { blankOf, cornersOf, isOnFrame, mayLieOnFrame } from "./places.js";

/** "across" draws from cell to cell, "along" from corner to corner, and "segments" between any two corners. */
export type ToolKind = "paint" | "type" | "across" | "along" | "segments";

const HIGHEST_CLUE = 9999;

function kindOf(plane: BoardPlane): ToolKind {
  if (plane.on === "edges") return plane.holds === "lines" ? "across" : "along";
  return blankOf(plane) < 0 ? "type" : "paint";
}

/** Edits one plane, or the segments, of a game's present board. */
export class Tool {
  readonly kind: ToolKind;

  constructor(
    private readonly game: Game,
    readonly name: string,
  ) {
    this.kind = name in game.board.planes ? kindOf(this.plane) : "segments";
  }

  get plane(): BoardPlane {
    return this.game.board.planes[this.name];
  }

  get isOnCorners(): boolean {
    return this.kind === "segments" || this.plane.on === "corners";
  }

  /** Where its cursor can go. */
  get grid(): Size {
    return this.isOnCorners ? cornersOf(this.game.board) : this.game.board;
  }

  /** What may be put at an index, besides the blank. */
  choices(index: number): number[] {
    const { role, min, max, labels } = this.plane;
    if (index < 0) return [];
    if (role === "answer") return this.game.checker.choicesAt(this.game.board, this.name, index);
    if (!mayLieOnFrame(this.plane) && isOnFrame(this.game.board, this.plane, index)) return [];
    const highest = Math.min(max, labels ? labels.length - 1 : HIGHEST_CLUE);
    const values = Array.from({ length: highest - blankOf(this.plane) }, (_, i) => blankOf(this.plane) + 1 + i);
    return [...values, ...[Clue.unknown, Clue.empty].filter((mark) => mark >= min)];
  }

  /** The value after the present one. A drag passes over the mark for "none here", unless it goes backwards. */
  next(index: number, isBackwards: boolean, isDrag = false): number {
    const choices = this.choices(index);
    const isCross = (value: number): boolean => this.plane.role === "answer" && value === Mark.ruledOut;
    const cycle = [blankOf(this.plane), ...choices.filter((value) => !isDrag || isCross(value) === isBackwards)];
    return cycle.at((Math.max(cycle.indexOf(this.plane.values[index]), 0) + (isBackwards ? -1 : 1)) % cycle.length)!;
  }

  /** Does nothing where the value is no choice. */
  put(index: number, value: number): void {
    if (index >= 0 && (value === blankOf(this.plane) || this.choices(index).includes(value)))
      this.plane.values[index] = value;
  }
}

const planesOf = ({ planes }: Board, role: BoardPlane["role"]): BoardPlane[] =>
  Object.values(planes).filter((plane) => plane.role === role);

/** Whether the tools reach all of a board's clues. */
export function isSettable(board: Board): boolean {
  const isReached = (plane: BoardPlane): boolean =>
    plane.on === "cells" || plane.on === "corners" || (plane.on === "edges" && blankOf(plane) === 0);
  return !board.bank && !board.drawings && planesOf(board, "clue").every(isReached);
}

export function toolNames(board: Board, isSetting: boolean): string[] {
  const names = planesOf(board, isSetting ? "clue" : "answer").map(({ name }) => name);
  return board.segments && !isSetting ? ["segments", ...names] : names;
}
