// Straight lines between any two corners.
import type { BoardExtras, Size } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { MAX_NUMBER, MAX_SEGMENTS } from "../board/limits.js";
import type { Scene } from "../engine/scene.js";
import { Symbols, numberIn, unwrapped } from "./answer-grid.js";
import { writable, type AnswerForms } from "./answer.js";
import type { FileSection } from "./format.js";

type Segment = NonNullable<BoardExtras["segments"]>[number];

const TOO_MANY = `a board holds at most ${MAX_SEGMENTS} segments`;
const MISPLACED = "a segment must join two different corners of the board";
const OFF_CENTRE = "the centre of a square must lie on the board";

function segmentOf(
  { cols, rows }: Size,
  top: number,
  left: number,
  bottom: number,
  right: number,
): Segment | undefined {
  const isOnBoard =
    Math.min(top, left, bottom, right) >= 0 && Math.max(top, bottom) <= rows && Math.max(left, right) <= cols;
  const segment: Segment = [top * (cols + 1) + left, bottom * (cols + 1) + right];
  return isOnBoard && segment[0] !== segment[1] ? segment : undefined;
}

const rowsAndColumnsOf = ({ cols }: Size, [from, to]: Segment): number[] =>
  [from, to].flatMap((corner) => [Math.floor(corner / (cols + 1)), corner % (cols + 1)]);

/**
 * Their count, and then a line for each: the x and y of both ends, in half cells. With `centresOf`, which gives a centre
 * for every segment, those of its centre may follow.
 */
export function fileSegments(centresOf?: (scene: Scene) => number[]): FileSection {
  return {
    planes: [],
    role: "answer",
    extra: "segments",
    read(input) {
      const [count] = input.takeNumbers(1, "the count of segments");
      if (count > MAX_SEGMENTS) throw input.error("too-large", TOO_MANY);
      const segments: Segment[] = (input.scene.extras.segments = []);
      while (segments.length < count) {
        const at = (centresOf && input.text.readNumbers(6, MAX_NUMBER)) ?? input.takeNumbers(4, "the last segment");
        const areEven = ((at[0] | at[1] | at[2] | at[3]) & 1) === 0;
        const segment = areEven && segmentOf(input.scene, at[1] >> 1, at[0] >> 1, at[3] >> 1, at[2] >> 1);
        if (!segment) throw input.error("bad-token", MISPLACED);
        const { cols, rows } = input.scene;
        if (at.length > 4 && (at[4] > 2 * cols || at[5] > 2 * rows)) throw input.error("bad-token", OFF_CENTRE);
        segments.push(at.length > 4 ? [segment[0], segment[1], at[5] * (2 * cols + 1) + at[4]] : segment);
      }
    },
    write(scene) {
      const [centres, width] = [centresOf?.(scene), 2 * scene.cols + 1];
      const lines = scene.extras.segments!.map((segment, i) => {
        const [y1, x1, y2, x2] = rowsAndColumnsOf(scene, segment).map((count) => 2 * count);
        const centre = centres ? ` ${centres[i] % width} ${Math.floor(centres[i] / width)}` : "";
        return `${x1} ${y1} ${x2} ${y2}${centre}\n`;
      });
      return `${lines.length}\n${lines.join("")}`;
    },
    verify({ cols, rows, extras: { segments } }) {
      if (!Array.isArray(segments)) throw new PuzzleFormatError("bad-board", "the board's segments must be an array");
      if (segments.length > MAX_SEGMENTS) throw new PuzzleFormatError("too-large", TOO_MANY);
      const isCorner = (corner: number): boolean => corner >>> 0 === corner && corner < (cols + 1) * (rows + 1);
      const isPoint = (point = -1): boolean => point >>> 0 === point && point < (2 * cols + 1) * (2 * rows + 1);
      for (let i = 0; i < segments.length; i++) {
        const ends = segments[i];
        const hasCentre = !!centresOf && ends?.length === 3;
        if (hasCentre && !isPoint(ends[2])) throw new PuzzleFormatError("bad-board", `segment ${i + 1}: ${OFF_CENTRE}`);
        if ((hasCentre || ends?.length === 2) && isCorner(ends[0]) && isCorner(ends[1]) && ends[0] !== ends[1])
          continue;
        throw new PuzzleFormatError("bad-board", `segment ${i + 1}: ${MISPLACED}, by their indices`);
      }
    },
  };
}

/** The part `segments`: a row for each, with the row and column of one end and then of the other. */
export function answerSegments(): AnswerForms {
  const read = writable(
    (scene, given, name) => {
      const grid = typeof given === "string" ? unwrapped(given, scene, name) : given;
      const lines =
        typeof grid === "string"
          ? grid
              .trim()
              .split(/[\r\n]\s*/, MAX_SEGMENTS + 1)
              .filter(Boolean)
          : grid;
      const rows = Array.isArray(lines) ? lines.length : 1;
      if (rows > MAX_SEGMENTS) throw new PuzzleFormatError("too-large", TOO_MANY);
      const symbols = new Symbols(lines, { cols: 4, rows }, name);
      scene.extras.segments = Array.from({ length: rows }, (_, row) => {
        const [top, left, bottom, right] = [0, 1, 2, 3].map((col) => numberIn(symbols.list[4 * row + col]));
        const segment = segmentOf(scene, top, left, bottom, right);
        if (!segment) throw symbols.error(4 * row, MISPLACED);
        return segment;
      });
    },
    undefined,
    (scene) => scene.extras.segments!.map((segment) => rowsAndColumnsOf(scene, segment)),
  );
  return { segments: read };
}
