// Layers of the player's answer and notes.
import { Clue, Mark, type Plane } from "../board/board.js";
import * as planes from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import { filled } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { answerEntries, answerMarks, answerSymbols } from "../formats/answer-cells.js";
import { answerDivision, answerLines, answerShadedRegions } from "../formats/answer-edges.js";
import { CANDIDATES } from "../formats/candidates.js";
import { choice, table, type Code } from "../formats/codes.js";
import { tokens, type GridOptions } from "../formats/file-grid.js";
import { fileBorders, fileEntries, fileLines, filePencil, filePencilLines } from "../formats/file-sections.js";
import type { FileSection } from "../formats/format.js";
import { drawsAmongShading, drawsLines, drawsWalls, drawsWallsAround } from "../moves/edges.js";
import { writesNumbers } from "../moves/numbers.js";
import { shades } from "../moves/shading.js";
import { layer, type Layer, type PlaneLayer } from "./layer.js";

/** The cells on which nothing may be drawn: a set, or those that are filled in a plane. */
export type Barred = Plane | Fact<Mask>;

const barring = ({ name }: Plane, barred: Barred | undefined): Layer["barred"] =>
  barred && { [name]: typeof barred === "function" ? barred : filled(barred) };

/** A plane of `Mark`s on cells, written as "#" and "+". An answer may not rule out the clues that count as `drawn`. */
export function marks(plane: Plane, barred?: Barred, drawn?: Fact<Mask>): PlaneLayer<Code> {
  const onClues = typeof barred === "object" ? Mark.ruledOut : undefined;
  return layer(plane, {
    file: table(plane, ". # +"),
    answer: answerMarks(plane, { onClues, drawn }),
    barred: barring(plane, barred),
    gestures: shades({ plane }),
  });
}

/** Shading, anywhere. */
export const shading = /* @__PURE__ */ (() => marks(planes.shading))();

/** Shading that keeps off some cells. A rule must say so too; this lets `conflicts` rely on it. */
export const shadingAround = (barred: Barred): PlaneLayer<Code> => marks(planes.shading, barred);

/** Symbols that the player puts in cells: their code in a file, and their values by the symbols of an answer. */
export function symbols(
  plane: Plane,
  file: Code,
  inAnswers: Readonly<Record<string, number>>,
  barred?: Barred,
): PlaneLayer<Code> {
  return layer(plane, { file, answer: answerSymbols(plane, inAnswers), barred: barring(plane, barred) });
}

/** Numbers and marks in one grid of a file, where a number's cell has the `Mark` `onClues` without saying. */
export function oneGrid(
  clues: PlaneLayer<Code>,
  markPlane: Plane = planes.shading,
  onClues: number = Mark.ruledOut,
  options?: GridOptions,
): Layer & { file: FileSection } {
  const { file, barred } = marks(markPlane, onClues === Mark.ruledOut ? clues : undefined);
  const simplify = ([clue, mark]: readonly number[]): number[] => [
    clue,
    clue !== Clue.none && mark === onClues ? Mark.open : mark,
  ];
  return {
    file: tokens(choice(clues.file, file), { ...options, simplify }),
    url: clues.url,
    answer: answerMarks(markPlane, { onClues }),
    barred,
    gestures: shades({ plane: markPlane, [onClues === Mark.drawn ? "given" : "bare"]: filled(clues) }),
  };
}

/** The player's numbers or letters, beside any that are given in `clues`. An answer may show "#" in the cells of `blocks`, and the symbols of `named` for their values. */
export function entries(
  clues?: Plane,
  plane: Plane = planes.entries,
  blocks?: Plane,
  named?: Readonly<Record<string, number>>,
): PlaneLayer<FileSection> {
  const gestures = writesNumbers({ plane, clues, blocks });
  return layer(plane, { file: fileEntries(plane), answer: answerEntries(plane, clues, blocks, named), gestures });
}

const linesIn = (plane: Plane): PlaneLayer<FileSection> =>
  layer(plane, { file: fileLines(plane), answer: answerLines(plane), gestures: drawsLines({ plane }) });

/** Lines from cell to cell. */
export const lines = /* @__PURE__ */ (() => linesIn(planes.lines))();

/** The same, where each line ends at the clues that it comes to. */
export const linesBetweenClues = /* @__PURE__ */ ((): PlaneLayer<FileSection> => ({
  ...lines,
  answer: answerLines(planes.lines, undefined, { endsAtClues: true }),
}))();

/** The same, where a grid of directions may carry the shading too. */
export const linesAmongShading = /* @__PURE__ */ ((): PlaneLayer<FileSection> => ({
  ...lines,
  answer: answerLines(planes.lines, planes.shading),
  gestures: drawsAmongShading(),
}))();

/** Lines along the edges. */
export const fences = /* @__PURE__ */ (() => linesIn(planes.fences))();

/** Walls that the player draws. With `frame`, a file lists the frame's edges too. Cells of `holes` need no region, or else those that are blank in `within`. */
export function division({
  frame = false,
  holes,
  within,
  plane = planes.borders,
}: { frame?: boolean; holes?: Plane; within?: Plane; plane?: Plane } = {}): PlaneLayer<FileSection> {
  const gestures = holes ? drawsWallsAround(holes, frame) : drawsWalls();
  return layer(plane, { file: fileBorders({ frame }), answer: answerDivision(holes, within, plane), gestures });
}

/** Walls between the unshaded cells, where a grid of regions may carry the shading too. Cells of `absent` need no region. */
export const divisionAmongShading = (absent: Fact<Mask>): PlaneLayer<FileSection> => ({
  ...division(),
  answer: { ...answerDivision(), regions: answerShadedRegions(absent) },
});

export const borders = /* @__PURE__ */ division();

/** Pencil marks in cells: by default digits, or else these tokens for the values from 0 on. */
export function pencilMarks(list?: string, { optional = false } = {}): Layer & { file: FileSection } {
  return { file: list ? tokens(table(planes.pencil, list), { optional }) : filePencil() };
}

/** Lines that only help the player. A file has them if there are any. */
export const pencilLines: Layer = /* @__PURE__ */ (() => ({ file: filePencilLines() }))();

/** Pencilled candidates in a grid of their own. A file has it if there are any. */
export const candidates: Layer = /* @__PURE__ */ (() => ({
  file: tokens(choice("."), { optional: true, suffix: CANDIDATES }),
}))();
