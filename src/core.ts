// `pencilcheck/core`: the checker and the vocabulary, with no genre. The built-in genres use nothing else.
export * from "./common.js";
export { createBoard } from "./checker/create-board.js";
export { createChecker, type Checker } from "./checker/checker.js";
export { defineGenre, type GenreDefinition, type Message } from "./checker/genre.js";

export { edgeOf, neighbourOf, opposite } from "./board/geometry.js";
export { errorAt } from "./board/place.js";
export * from "./board/planes.js";

export { Exits, Links } from "./engine/links.js";
export type { Grid, Mask } from "./engine/mask.js";
export { Regions, type Parts } from "./engine/regions.js";
export type { Report } from "./engine/report.js";
export type { Scene } from "./engine/scene.js";
export { shapeOfRegion } from "./engine/shape.js";
export type { Values } from "./engine/values.js";

export * from "./facts/cells.js";
export * from "./facts/contacts.js";
export * from "./facts/fact.js";
export * from "./facts/links.js";
export { cluesOrEntries, numberedAreas } from "./facts/numbered-areas.js";
export * from "./facts/region-numbers.js";
export {
  chainsOf,
  columnsOf,
  drawnAreas,
  hasOneOf,
  pathsOf,
  regionsOf,
  rooms,
  rowsOf,
  undivided,
  type IsWhole,
} from "./facts/regions.js";
export { routeIn, segmentsOf, type Segment } from "./facts/routes.js";
export * from "./facts/shapes.js";

export * from "./rules/arrows.js";
export * from "./rules/bank.js";
export * from "./rules/cells.js";
export * from "./rules/clues.js";
export * from "./rules/contacts.js";
export * from "./rules/lines.js";
export * from "./rules/parts.js";
export {
  connected,
  countIsNumber,
  countWithin,
  everyRegion,
  noCycle,
  sizeIsNumber,
  sizeWithin,
  type RegionSummary,
} from "./rules/regions.js";
export { allOf, certain, onceDecided, whenFlag, type Bound, type Limits, type Rule } from "./rules/rule.js";
export * from "./rules/values.js";
export * from "./rules/walls.js";

export { answerEntries, answerMarks, answerSymbols } from "./formats/answer-cells.js";
export { answerDivision, answerLines } from "./formats/answer-edges.js";
export type { AnswerForms, AnswerReader } from "./formats/answer.js";
export * from "./formats/bank.js";
export * from "./formats/candidates.js";
export * from "./formats/file-grid.js";
export type { FileInput } from "./formats/file-input.js";
export * from "./formats/file-sections.js";
export type { FileSection, Flag, Translated, UrlSection } from "./formats/format.js";
export * from "./formats/rooms.js";
export { digitOf, type UrlInput } from "./formats/url-input.js";
export * from "./formats/url-packed.js";
export {
  NUMBER_CODE,
  digits,
  urlArrowNumbers,
  urlCells,
  urlNumbers,
  urlSmallNumbers,
  type UrlCode,
} from "./formats/url-runs.js";

export * from "./messages/failcodes.js";
