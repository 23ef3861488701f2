// The board being played, and its history.
import { createBoard, type Board, type BoardPlane, type Size } from "pencilcheck/core";
import type { GenreChecker } from "pencilcheck/lazy";
import { blankOf, mayLieOnFrame } from "./places.js";

/** Boards as JSON, and which of them is the present one. */
export interface History {
  steps: string[];
  present: number;
}

/** In characters. Older steps are forgotten. */
const MOST_REMEMBERED = 1_000_000;

export class Game {
  /** Edits go here. `commit` makes a step of them, and `revert` drops them. */
  board: Board;

  constructor(
    readonly checker: GenreChecker,
    readonly history: History,
  ) {
    this.board = checker.fromJson(history.steps[history.present]);
  }

  commit(): void {
    const { history } = this;
    const json = this.checker.toJson(this.board);
    if (json === history.steps[history.present]) return;
    history.steps = [...history.steps.slice(0, history.present + 1), json].slice(
      -1 - Math.ceil(MOST_REMEMBERED / json.length),
    );
    history.present = history.steps.length - 1;
  }

  revert(): void {
    this.board = this.checker.fromJson(this.history.steps[this.history.present]);
  }

  canTravel(steps: number): boolean {
    return this.history.present + steps in this.history.steps;
  }

  travel(steps: number): void {
    if (this.canTravel(steps)) this.history.present += steps;
    this.revert();
  }

  /** Undefined while no link can hold the clues. */
  get link(): string | undefined {
    try {
      return this.checker.toUrl(this.board);
    } catch {
      return undefined;
    }
  }

  get hasClues(): boolean {
    const { genre, cols, rows, planes } = this.board;
    const usual = this.checker.parse(`${genre}/${cols}/${rows}`).planes;
    const isClue = (plane: BoardPlane, value: number, index: number): boolean =>
      value !== blankOf(plane) && value !== usual[plane.name].values[index];
    return Object.values(planes).some(
      (plane) =>
        plane.role === "clue" && plane.on !== "board" && plane.values.some((value, i) => isClue(plane, value, i)),
    );
  }

  toggleSegment(from: number, to: number): void {
    const segments = this.board.segments!;
    const drawn = segments.findIndex(([a, b]) => (a === from && b === to) || (a === to && b === from));
    if (drawn >= 0) segments.splice(drawn, 1);
    else segments.push([Math.min(from, to), Math.max(from, to)]);
  }

  clearAnswer(): void {
    for (const plane of Object.values(this.board.planes)) if (plane.role !== "clue") plane.values.fill(blankOf(plane));
    delete this.board.candidates;
    delete this.board.bankTicks;
    this.board.segments?.splice(0);
  }

  startBlank(size: Size): void {
    this.board = createBoard(this.checker.genre, size);
  }

  /** Keeps what lies in the top left, apart from planes that a new board comes with, such as a Sudoku's boxes. */
  resize(size: Size): void {
    const { planes, cols, rows, flags, variant, metadata } = this.board;
    if (cols === size.cols && rows === size.rows) return;
    this.board = createBoard(this.checker.genre, { ...size, flags, variant, metadata });
    for (const plane of Object.values(this.board.planes)) {
      if (plane.values.some((value) => value !== blankOf(plane))) continue;
      const inset = +!mayLieOnFrame(plane);
      let [from, to] = [0, 0];
      for (const [moreCols, moreRows] of GRIDS[plane.on] ?? []) {
        const width = Math.min(cols, size.cols) + moreCols * (1 - inset);
        for (let row = 0; row < Math.min(rows, size.rows) + moreRows * (1 - inset); row++) {
          const start = from + row * (cols + moreCols);
          plane.values.set(planes[plane.name].values.subarray(start, start + width), to + row * (size.cols + moreCols));
        }
        from += (cols + moreCols) * (rows + moreRows);
        to += (size.cols + moreCols) * (size.rows + moreRows);
      }
    }
  }
}

/** The grids in which a plane's values lie in turn, by how many more columns and rows they have than the board. */
const GRIDS: Partial<Record<BoardPlane["on"], [number, number][]>> = {
  cells: [[0, 0]],
  corners: [[1, 1]],
  edges: [
    [0, 1],
    [1, 0],
  ],
};
