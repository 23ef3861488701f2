// `pencilcheck`: a checker for every built-in genre. Each is defined when it is first used.
import type { Board } from "./board/board.js";
import type { GenreId, IdOf } from "./board/names.js";
import type { Checker } from "./checker/api.js";
import { checkerOver } from "./checker/checker.js";
import { createBoard as createBoardOf, type BoardSpec, type BoardSpecFor } from "./checker/create-board.js";
import type { Genre } from "./checker/genre.js";
import { unknownGenre } from "./formats/unknown-genre.js";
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
export type { CheckOptions, Checker, ConflictOptions, MessageOptions, ParseOptions } from "./checker/api.js";
export type { AnswerPartOf, FailcodeOf, GenreId, PlaneOf } from "./board/names.js";
export { init } from "./engine/embedded.js";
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
const checker: Checker<GenreId> = /* @__PURE__ */ checkerOver(catalogue);
export const check: Checker<GenreId>["check"] = (puzzle, options) => checker.check(puzzle, options);
export const conflicts: Checker<GenreId>["conflicts"] = (puzzle, options) => checker.conflicts(puzzle, options);
export const parse: Checker<GenreId>["parse"] = (puzzle, options) => checker.parse(puzzle, options);
export const answerOf: Checker<GenreId>["answerOf"] = (board) => checker.answerOf(board);
export const toFile: Checker<GenreId>["toFile"] = (board) => checker.toFile(board);
export const toUrl: Checker<GenreId>["toUrl"] = (board) => checker.toUrl(board);
export const toJson: Checker<GenreId>["toJson"] = (board) => checker.toJson(board);
export const fromJson: Checker<GenreId>["fromJson"] = (text) => checker.fromJson(text);
export const choicesAt: Checker<GenreId>["choicesAt"] = (board, plane, index) => checker.choicesAt(board, plane, index);
export const withAids: Checker<GenreId>["withAids"] = (board) => checker.withAids(board);
export const toText: Checker<GenreId>["toText"] = (board, options) => checker.toText(board, options);
export const message: Checker<GenreId>["message"] = (code, options) => checker.message(code, options);

/** A board from plain arrays, or a blank one from a size alone. Throws a `PuzzleFormatError` for what does not fit. */
export function createBoard<Name extends string | Genre>(
  genre: Name,
  spec: BoardSpecFor<Name extends string ? IdOf<Name> : string>,
): Board<Name extends string ? GenreId : string>;
export function createBoard(genre: string | Genre, spec: BoardSpec): Board {
  const found =
    typeof genre === "string" ? catalogue.find(([names]) => names.includes(genre.toLowerCase()))?.[1]() : genre;
  if (!found)
    throw unknownGenre(
      genre,
      catalogue.flatMap(([names]) => names),
    );
  return createBoardOf(found, spec);
}
