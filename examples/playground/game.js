// The board being played, its history, and the edits that the page can make.
import { Clue, Direction, createBoard, genres, getCell, getEdge, setCell, setEdge } from "./pencilcheck/index.js";

const SIDES = ["up", "down", "left", "right"];

export class Game {
  past = [];
  future = [];

  constructor(board) {
    this.board = board;
  }

  /** Call it before each step that undo should take back. */
  remember() {
    this.past.push(structuredClone(this.board));
    this.future = [];
  }

  replace(board) {
    this.remember();
    this.board = board;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  #travel(from, to) {
    if (from.length === 0) return;
    to.push(this.board);
    this.board = from.pop();
  }

  /** A spot is { row, col } for a cell, with a `side` for an edge. */
  get(plane, { row, col, side }) {
    return side ? getEdge(this.board, plane, row, col, side) : getCell(this.board, plane, row, col);
  }

  set(plane, { row, col, side }, value) {
    if (side) setEdge(this.board, plane, row, col, side, value);
    else setCell(this.board, plane, row, col, value);
  }

  /** Whether the player may mark a spot: not the frame, a hole, a given wall, or a clue that stays as it is. */
  canMark(plane, spot) {
    const { planes, cols, rows } = this.board;
    const { holds, role, frame } = planes[plane];
    if (spot.side) {
      const isFrame = [spot.row === 0, spot.row === rows - 1, spot.col === 0, spot.col === cols - 1][
        SIDES.indexOf(spot.side)
      ];
      if (holds === "borders" && (planes.seams ? !this.get("seams", spot) : planes.walls && this.get("walls", spot)))
        return false;
      return holds === "fences" || frame || !isFrame;
    }
    if (role === "clue" || this.get(plane, spot) > 0) return true;
    const clues = planes.numbers ?? planes.letters;
    const { barred } = genres.find(({ id }) => id === this.board.genre);
    const mayCoverClues = holds === "shading" && !barred?.[plane] && clues?.holds !== "shaded numbers";
    const isFixed =
      clues?.on === "cells" &&
      clues.holds !== "room numbers" &&
      !mayCoverClues &&
      this.get(clues.name, spot) !== Clue.none;
    return !isFixed && !(planes.holes && this.get("holes", spot));
  }

  clearAnswer() {
    this.remember();
    for (const { role, min, values } of Object.values(this.board.planes))
      if (role !== "clue") values.fill(min < 0 ? Clue.none : 0);
    delete this.board.candidates;
    this.board.segments?.splice(0);
  }

  /** A clue needs a number or a question mark, and its cell stays unshaded. */
  setClue(cell, { number = this.get("numbers", cell), arrow = this.get("arrows", cell) }) {
    this.set("numbers", cell, number === Clue.none && arrow !== Direction.none ? Clue.unknown : number);
    this.set("arrows", cell, arrow);
    this.set("shading", cell, 0);
  }

  /** Keeps what lies in the top left. */
  resize(cols, rows) {
    const resized = createBoard(this.board.genre, { cols, rows });
    const [keptCols, keptRows] = [Math.min(cols, this.board.cols), Math.min(rows, this.board.rows)];
    for (const { name, on } of Object.values(resized.planes)) {
      for (let row = 0; row < keptRows; row++) {
        for (let col = 0; col < keptCols; col++) {
          if (on === "cells") setCell(resized, name, row, col, this.get(name, { row, col }));
          for (const side of on === "edges" ? [row > 0 && "up", col > 0 && "left"].filter(Boolean) : []) {
            setEdge(resized, name, row, col, side, this.get(name, { row, col, side }));
          }
        }
      }
    }
    this.replace({ ...this.board, cols, rows, planes: resized.planes });
  }
}
