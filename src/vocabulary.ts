// `pencilcheck/vocabulary`: all that a genre is written with. The built-in genres use nothing else.
export { defineGenre, type Declaration, type GenreText } from "./layouts/declare.js";
export type { Genre } from "./checker/genre.js";

// Planes and layers
export { Clue, Direction, Mark, type Plane } from "./board/board.js";
export { cellsBeside, edgeOf, frameEdges, neighbourOf, opposite } from "./board/geometry.js";
export type { Glyph, Look } from "./board/look.js";
export { errorAt } from "./board/place.js";
export { arrows, cellPlane, edgePlane, holes, numberPlane, pencil, plane } from "./board/planes.js";
export { flag, layer, since, type Layer, type PlaneLayer } from "./layouts/layer.js";
export {
  arrowNumbers,
  arrowNumbersOrBlocks,
  bank,
  blockNumbers,
  circledNumbers,
  digitsIn,
  digitsOrHexIn,
  holesIfAny,
  letters,
  numbers,
  numbersAmongHoles,
  numbersIn,
  numbersWithArrows,
  pearls,
  roomGrid,
  roomNumbers,
  shadedNumbers,
  smallNumbers,
  walls,
  wallsSince,
} from "./layouts/clues.js";
export {
  borders,
  candidates,
  division,
  divisionAmongShading,
  entries,
  fences,
  lines,
  linesAmongShading,
  linesBetweenClues,
  marks,
  oneGrid,
  pencilLines,
  pencilMarks,
  shading,
  shadingAround,
  symbols,
} from "./layouts/answers.js";
export { boardNumber, cornerNumbers, dots, framed, outsideNumbers, ticks } from "./layouts/outside.js";
export {
  bridges,
  centredSegments,
  directedLines,
  drawings,
  freeSegments,
  linesWithinFrame,
  wallsAndLines,
} from "./layouts/lines.js";
export { roomGridAround, runClues, runCountsInUrl } from "./layouts/blocks.js";
export { notedWays } from "./layouts/noted-ways.js";
export { quartered, sideNumberLayer, sideNumbers } from "./layouts/side-numbers.js";
export { offsetRows } from "./layouts/offset-rows.js";
export { quarterNumbers, quarterShading } from "./layouts/quarters.js";
export { pointers } from "./layouts/pointers.js";
export { listsLengths, runLengths } from "./layouts/run-lengths.js";

// Codes and sections
export { alphabet, choice, converted, decimal, digits, implied, sequence, table, type Code } from "./formats/codes.js";
export {
  anyHex,
  arrowHex,
  clueToken,
  positiveToken,
  readNumberList,
  shortHex,
  signedToken,
  spellNumberList,
} from "./formats/number-codes.js";
export { tokens, type TokenSuffix } from "./formats/file-grid.js";
export { amended, fileWallsAndBorders } from "./formats/file-sections.js";
export { recoded } from "./formats/recoded.js";
export { CANDIDATES } from "./formats/candidates.js";
export { blanksAfter, runs, takingInBlanks } from "./formats/url-runs.js";
export { cellGaps, cellSpans, cornerGaps, edgeGaps } from "./formats/url-gaps.js";
export { urlRoomNumbers } from "./formats/rooms.js";
export { byUrlFlag, inTurn, unlessBlank } from "./formats/url-parts.js";
export { ALL_EDGES, INNER_EDGES, listInnerEdges, urlPacked, urlWalls } from "./formats/url-packed.js";
export { answerCorners } from "./formats/answer-cells.js";
export { answerSides } from "./formats/answer-sides.js";
export { afterReading, type AnswerForms, type AnswerReader } from "./formats/answer.js";
export type { FileSection, UrlSection } from "./formats/format.js";
export type { SplitOff } from "./formats/split-off.js";
export { type UrlInput } from "./formats/url-input.js";
export { fileDots } from "./formats/dots.js";
export { latticePlace, latticeRows, type LatticePlanes } from "./formats/lattice.js";
export { bankTicks, fileBank, readPieces, type PieceKind } from "./formats/bank-lists.js";
export { type FileInput } from "./formats/file-input.js";

// Gestures
export { firstGesture, withButton, type Gestures } from "./moves/gestures.js";
export { shades, shadesRooms } from "./moves/shading.js";
export { across, besideAny, crossesEdge, drawsLines, drawsWalls, type EdgeTest } from "./moves/edges.js";
export { writesCandidates } from "./moves/candidates.js";
export { pencilsCell, ticksNumber } from "./moves/notes.js";
export { writesNumbers } from "./moves/numbers.js";

// For editors
export { exceptOn, numbersUpTo, type Choices } from "./moves/choices.js";
export { type Hand } from "./moves/hand.js";
export type { Aid } from "./checker/genre.js";
export { showsLit, showsMoved, showsOutlines, showsUsed, showsUsedPieces } from "./layouts/aids.js";
export { ANY_LENGTH, lengthList, lengthsIn } from "./layouts/length-lists.js";
export { EMPTY_DOT, bitsLook } from "./layouts/glyphs.js";
export { arrowsAnd, arrowsOrUnknown } from "./layouts/arrows.js";

// Facts
export { Column, tabulated } from "./engine/column.js";
export { Exits, Links } from "./engine/links.js";
export type { Mask } from "./engine/mask.js";
export { Regions } from "./engine/regions.js";
export type { Scene } from "./engine/scene.js";
export type { Values } from "./engine/values.js";
export { fact, formula, type Fact, type Source } from "./facts/fact.js";
export {
  allCells,
  beside,
  both,
  cellsWith,
  clues,
  either,
  except,
  filled,
  growingOnlyIn,
  holeCells,
  ifAny,
  lastOf,
  marked,
  not,
  numbered,
  numberedIn,
  pointingAlong,
  positive,
  questionMarks,
  shaded,
  soFar,
  towards,
  unshaded,
  withNeighbours,
} from "./facts/cells.js";
export {
  drawnAcross,
  drawnAlong,
  drawnWalls,
  endsOf,
  equalNeighbours,
  fenceSteps,
  leaving,
  linksThroughFrame,
  linksWith,
  linksWithin,
  neighboursWhere,
  ruledOutAcross,
  steps,
  unwalled,
  visited,
  walled,
  withExits,
} from "./facts/links.js";
export {
  chainsOf,
  columnsOf,
  insideOne,
  linksOf,
  meeting,
  pathsOf,
  regionsInRooms,
  regionsOf,
  rooms,
  roomsAround,
  rowsOf,
} from "./facts/regions.js";
export { alongFrame, besideBrick, bricks, cornersOf, inSquaresOf, inSurround, innerCorners } from "./facts/grids.js";
export { routeBetween, walk, type Walk } from "./facts/routes.js";
export { cluesOrEntries, moved } from "./facts/values.js";
export { allowance, depthFirst, type Spend } from "./facts/searches.js";

// Places
export { placesAt, type Places, type Subject } from "./measures/places.js";
export { areas, cellsOf, finished, firstOfEach, openJoins, reaching, unparted, where } from "./measures/selections.js";
export {
  oneApart,
  sharing,
  touching,
  touchingAtCorners,
  twoParts,
  whereAlike,
  type Likeness,
  type Pairs,
} from "./measures/pairs.js";
export { stretches } from "./measures/stretches.js";
export { legs, tracks, type Legs, type Tracks } from "./measures/tracks.js";
export { diagonals, segmentEnds, segments, type Segments } from "./measures/segments.js";

// Measures and bounds
export { sumOfNearest, waysSeen, type Distance } from "./measures/nearest.js";
export {
  atLeast,
  atMost,
  exact,
  firstOf,
  from,
  greater,
  lesser,
  otherThan,
  remainder,
  sum,
  uncounted,
  type Bound,
  type Interval,
  type Measure,
} from "./measures/measure.js";
export {
  ahead,
  alongArrow,
  around,
  boardHeight,
  boardValue,
  boardWidth,
  cellsAtCorner,
  column,
  cornersAt,
  howMany,
  linksAt,
  neighbours,
  ofRegion,
  ofTarget,
  regionSize,
  ringFits,
  row,
  seenFrom,
  sides,
  value,
  view,
  whichOf,
} from "./measures/cells.js";
export {
  clue,
  clueIn,
  clueOrUnknown,
  commonValue,
  count,
  finalSize,
  gaps,
  height,
  highest,
  largestMet,
  linkEnds,
  linksInside,
  lowest,
  parts,
  positionOf,
  shapeAmong,
  size,
  spread,
  total,
  width,
} from "./measures/regions.js";
export { shape, shapeAsPlaced } from "./measures/pairs.js";
export { atEnd, atStart, isLoop, onWay, turnCount } from "./measures/tracks.js";
export { atEndFacing, endsFacing, stopsReached, turns } from "./measures/stretches.js";
export { clueBefore, ofFirst, ofLine, skyline } from "./measures/outside.js";
export { DIRECTIONS, byDirection, ofNext, reach, stepsToNext, type Heading } from "./measures/rays.js";
export { asymmetry, dotsIn, offCentre, type Dots } from "./measures/symmetry.js";
export { endsApart, segmentsAt } from "./measures/segments.js";
export { bordering, cellsAround, regionsBeside, regionsNear } from "./measures/bordering.js";
export { fitsDrawing } from "./measures/drawings.js";

// Rules
export {
  againUnder,
  allOf,
  certain,
  corollary,
  onceDecided,
  onlyIf,
  whenAny,
  whenFlag,
  type Rule,
} from "./rules/rule.js";
export {
  allDiffer,
  allMatch,
  byArrow,
  distinct,
  distinctInLines,
  every,
  everyClue,
  hasPartner,
  noPairs,
  numbersWithin,
} from "./rules/every.js";
export {
  coveredBy,
  no2x2,
  noneAdjacent,
  noNeighbours,
  noneOf,
  noneTouching,
  noPairAcrossWall,
  someOf,
} from "./rules/cells.js";
export {
  linesConnected,
  noBranch,
  noClosedLine,
  noCrossing,
  noDeadEnd,
  noExits,
  noForks,
  noLinks,
  oneLoop,
  someLine,
} from "./rules/lines.js";
export { connected, noCycle } from "./rules/regions.js";
export { allRectangles, allSquares, allStrips, squaresAmong, thickness } from "./rules/rectangles.js";
export { entriesKeep, oneRegionPerValue, oneValuePerRegion } from "./rules/values.js";
export { noDanglingWall, noWallInside } from "./rules/walls.js";
export { bankRules } from "./rules/bank.js";
export { crossingLinesConnected, noExitsUnlessCrossing, straightThrough } from "./rules/crossings.js";
export {
  commonDivisor,
  noRing,
  noSegmentThrough,
  noSegmentsCross,
  noSegmentsOverlap,
  oneSegmentLoop,
  type Vector,
} from "./rules/segments.js";
export {
  atMostOneIn,
  dominoes,
  eachHolds,
  everyLine,
  noZero,
  oneNumberPerRoom,
  reachFrame,
  scatteredShading,
  shadedWhole,
  tetrominoChain,
} from "./rules/common.js";
export { everyList, runsAsListed, type ListedLine } from "./rules/lists.js";
export { pointAtNearest } from "./rules/nearest.js";
export { stockRules, type StockRules } from "./rules/stocks.js";
export { edgeValues, stacked } from "./measures/columns.js";
export { insideLoop } from "./measures/loops.js";
