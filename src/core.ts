// `pencilcheck/core`: the checker, with no genre.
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
export { createBoard } from "./checker/create-board.js";
export { createChecker } from "./checker/checker.js";

// Genres that were written before `pencilcheck/vocabulary` use the rest. Nothing is added here.
export { defineGenre, type GenreDefinition, type Message } from "./checker/genre.js";
export { edgeOf, neighbourOf, opposite } from "./board/geometry.js";
export { errorAt } from "./board/place.js";
export {
  arrows,
  borders,
  cellPlane,
  edgePlane,
  entries,
  fences,
  holes,
  letters,
  lines,
  numberPlane,
  numbers,
  pearls,
  pencil,
  pencilLines,
  roomNumbers,
  shading,
  walls,
} from "./board/planes.js";
export { canonOfPiece, canonsOf } from "./facts/shapes.js";
export {
  cellsWith,
  cornerContacts,
  drawn,
  drawnAreas,
  filled,
  hasOneOf,
  numberOf,
  routeIn,
  segmentsOf,
  shadedAroundClues,
  sideContacts,
  undivided,
  valuesOf,
  type Contacts,
  type IsWhole,
  type Segment,
} from "./compat/facts.js";
export {
  NUMBER_CODE,
  answerEntries,
  digits,
  fileCluesAndMarks,
  readClue,
  tokenList,
  tokenTable,
  writeClue,
} from "./compat/formats.js";
export {
  arrowsCount,
  arrowsGiveSize,
  arrowsPointAt,
  cluesCountNeighbours,
  cluesCountView,
  cluesGiveSize,
  countIsNumber,
  countWithin,
  distinctIn,
  distinctInLines,
  everyRegion,
  hasNeighbour,
  neighboursDiffer,
  numbersHaveArrows,
  pairsCongruent,
  partCount,
  sameShape,
  sizeIsNumber,
  sizeWithin,
  wallsSeparate,
  type Bound,
  type Likeness,
  type Limits,
  type RegionSummary,
} from "./compat/rules.js";
export { Exits, Links } from "./engine/links.js";
export type { Grid, Mask } from "./engine/mask.js";
export { Regions, type Parts } from "./engine/regions.js";
export type { Report } from "./engine/report.js";
export type { Scene } from "./engine/scene.js";
export { shapeOfRegion } from "./engine/shape.js";
export type { Values } from "./engine/values.js";
export { allCells, both, clues, either, not, numbered, shaded } from "./facts/cells.js";
export { fact, type Fact } from "./facts/fact.js";
export { blankAcross, drawnAcross, drawnAlong, endsOf, steps, unwalled, visited, walled } from "./facts/links.js";
export { chainsOf, columnsOf, pathsOf, regionsOf, rooms, rowsOf } from "./facts/regions.js";
export { cluesOrEntries } from "./facts/values.js";
export { answerMarks, answerSymbols } from "./formats/answer-cells.js";
export { answerDivision, answerLines } from "./formats/answer-edges.js";
export type { AnswerForms, AnswerReader } from "./formats/answer.js";
export { bankFormat, type BankFormat } from "./formats/bank.js";
export { CANDIDATES } from "./formats/candidates.js";
export { fileGrid, wholeNumber, type GridOptions, type Notation, type TokenSuffix } from "./formats/file-grid.js";
export type { FileInput } from "./formats/file-input.js";
export {
  fileArrowNumbers,
  fileBorders,
  fileEntries,
  fileFlag,
  fileLines,
  fileNumbers,
  filePencil,
  filePencilLines,
  fileShading,
  fileWalls,
  fileWallsAndBorders,
  since,
} from "./formats/file-sections.js";
export type { FileSection, Flag, Translated, UrlSection } from "./formats/format.js";
export { urlArrowNumbers, urlNumbers, urlSmallNumbers } from "./formats/number-codes.js";
export { fileRooms, urlRoomNumbers } from "./formats/rooms.js";
export { digitOf, type UrlInput } from "./formats/url-input.js";
export {
  CELLS,
  INNER_HORIZONTAL_EDGES,
  INNER_VERTICAL_EDGES,
  urlPacked,
  urlWalls,
  type PackedOptions,
  type Places,
} from "./formats/url-packed.js";
export { urlCells, type UrlCode } from "./formats/url-runs.js";
export { idsStayJoined, numberedAreas } from "./genres/division/numbered-areas.js";
export {
  anNoArrow,
  anShadeNe,
  bdDeadEnd,
  bdUnused,
  bkDifferentShape,
  bkNoChain,
  bkNoNum,
  bkNoShade,
  bkNumGe2,
  bkPlNum,
  bkSepNum,
  bkShadeDivide,
  bkShadeNe,
  bkSizeGt,
  bkSizeGt3,
  bkSizeLt,
  bkSizeNe,
  brNoLine,
  brNoShade,
  bsSameShape,
  cbShade,
  cs2x2,
  csAdjacent,
  csDivide,
  csGt2,
  csLt2,
  cu2x2,
  cuDivide,
  cuDivideRB,
  lnBranch,
  lnCross,
  lnDeadEnd,
  lnPlLoop,
  nmDupRow,
  nmSumViewNe,
  xClueChanged,
  xClueShaded,
  xNoLoop,
  xNumberRange,
  xRegionParted,
  xRoomNumbers,
  type Failcode,
} from "./messages/failcodes.js";
export { bankRules } from "./rules/bank.js";
export { coveredBy, no2x2, noPairAcrossWall, noneAdjacent, noneOf, someOf } from "./rules/cells.js";
export { linesConnected, noBranch, noCrossing, noDeadEnd, noExits, oneLoop, someLine } from "./rules/lines.js";
export { connected, noCycle } from "./rules/regions.js";
export { allOf, certain, onceDecided, whenFlag, type Rule } from "./rules/rule.js";
export { entriesKeep, oneRegionPerValue, oneValuePerRegion } from "./rules/values.js";
export { noDanglingWall } from "./rules/walls.js";
