// `pencilcheck`: a checker for every built-in genre. Each is defined when it is first used.
import type { Board } from "./board/board.js";
import { PuzzleFormatError, quote } from "./board/errors.js";
import { checkerOver, type Checker } from "./checker/checker.js";
import { createBoard as createBoardOf, type BoardSpec } from "./checker/create-board.js";
import type { Genre } from "./checker/genre.js";
import { catalogue } from "./genres/catalogue.generated.js";

export {
  Clue,
  Direction,
  Mark,
  type Board,
  type BoardPlane,
  type Holds,
  type Plane,
  type Size,
} from "./board/board.js";
export {
  getBoardValue,
  getCell,
  getCorner,
  getEdge,
  getOutside,
  setBoardValue,
  setCell,
  setCorner,
  setEdge,
  setOutside,
  spotOfCorner,
  spotOfEdge,
  spotOfOutside,
  type Side,
} from "./board/edit.js";
export type { Glyph, Look } from "./board/look.js";
export type { TextOptions } from "./text/board.js";
export { PuzzleFormatError, type FormatErrorCode } from "./board/errors.js";
export type { CheckOptions, ConflictOptions, MessageOptions, ParseOptions } from "./checker/checker.js";
export type { BoardSpec } from "./checker/create-board.js";
export type { Genre } from "./checker/genre.js";
export type { Offence } from "./engine/explanation.js";
export type { Failure, Verdict } from "./checker/verdict.js";
export { label, shapeOf, type LabelOptions } from "./engine/grids.js";
export type { Shape } from "./engine/shape.js";
export type { AnswerGrid } from "./formats/answer-grid.js";
export type { Answer, AnswerParts, AnswerPaths } from "./formats/answer.js";

function lazyList(): Genre[] {
  const list: Genre[] = [];
  catalogue.forEach(([, genre], i) => {
    const settle = (value: Genre): Genre => Object.defineProperty(list, i, { value, writable: true })[i];
    Object.defineProperty(list, i, { get: () => settle(genre()), set: settle, enumerable: true, configurable: true });
  });
  return list;
}

/** Every built-in genre, in order of id. */
export const genres: readonly Genre[] = /* @__PURE__ */ lazyList();

// Each is a function of its own, so that a bundle that uses none of them holds no genre.
const checker = /* @__PURE__ */ checkerOver(catalogue);
export const check: Checker["check"] = (puzzle, options) => checker.check(puzzle, options);
export const conflicts: Checker["conflicts"] = (puzzle, options) => checker.conflicts(puzzle, options);
export const parse: Checker["parse"] = (puzzle, options) => checker.parse(puzzle, options);
export const answerOf: Checker["answerOf"] = (board) => checker.answerOf(board);
export const toFile: Checker["toFile"] = (board) => checker.toFile(board);
export const toUrl: Checker["toUrl"] = (board) => checker.toUrl(board);
export const toText: Checker["toText"] = (board, options) => checker.toText(board, options);
export const message: Checker["message"] = (code, options) => checker.message(code, options);

/** A board from plain arrays, or a blank one from a size alone. Throws a `PuzzleFormatError` for what does not fit. */
export function createBoard(genre: string | Genre, spec: BoardSpec): Board {
  const found =
    typeof genre === "string" ? catalogue.find(([names]) => names.includes(genre.toLowerCase()))?.[1]() : genre;
  if (!found) throw new PuzzleFormatError("unknown-genre", `unknown genre ${quote(genre)}`);
  return createBoardOf(found, spec);
}
