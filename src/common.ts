// What both `pencilcheck` and `pencilcheck/core` export.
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
export { getCell, getEdge, setCell, setEdge, type Side } from "./board/edit.js";
export { PuzzleFormatError, type FormatErrorCode } from "./board/errors.js";
export type { CheckOptions, ConflictOptions, MessageOptions, ParseOptions } from "./checker/checker.js";
export type { BoardSpec } from "./checker/create-board.js";
export type { Genre } from "./checker/genre.js";
export type { Failure, Verdict } from "./checker/verdict.js";
export { label, shapeOf, type LabelOptions } from "./engine/grids.js";
export type { Shape } from "./engine/shape.js";
export type { AnswerGrid } from "./formats/answer-grid.js";
export type { Answer, AnswerParts } from "./formats/answer.js";
