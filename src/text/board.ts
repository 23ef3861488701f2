// A board in characters. Offending cells, corners and clues outside are in brackets, and offending edges have a "!".
import type { Board } from "../board/board.js";
import { PuzzleFormatError, printable } from "../board/errors.js";
import { firstVerticalEdge, isFrame, marginsOf, spotOf, type Margin } from "../board/geometry.js";
import type { Marked } from "../engine/explanation.js";
import { gridOf, rowOffsetsOf } from "../looks/usual.js";
import { Places } from "./places.js";

export interface TextOptions {
  /** Their places are marked. */
  failures?: readonly Marked[];
}

const MOST_CELLS = 1_000_000;
/** Of a brief board. */
const [MOST_COLS, MOST_ROWS, MOST_LISTED] = [40, 60, 60];

const KINDS = ["cells", "edges", "corners", "outside"] as const;

function windowAround(centre: number, length: number, most: number): number[] {
  const start = Math.max(0, Math.min(centre - (most >> 1), length - most));
  return Array.from({ length: Math.min(length, most) }, (_, i) => start + i);
}

function focusOf(board: Board, failure: Marked | undefined): { row: number; col: number } {
  const outside = Object.values(board.planes).find(({ on }) => on === "outside");
  const on = KINDS.find((kind) => failure?.[kind]?.length);
  return on ? spotOf(board, on === "outside" ? outside! : { on }, failure![on]![0]) : { row: 0, col: 0 };
}

const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 1);

function centred(text: string, width: number, filler = " "): string {
  return (filler.repeat(Math.max(width - text.length, 0) >> 1) + text).padEnd(width, filler);
}

/** For each side, the entries of each shown row or column: all as many, in reading order. */
function marginTexts(
  board: Board,
  { planes }: Places,
  textAt: (place: number) => string,
  cols: number[],
  rows: number[],
  most: number,
): string[][][] {
  if (planes.length === 0) return [cols, cols, rows, rows].map((lines) => lines.map(() => []));
  const listOf = ({ start, depth }: Margin, line: number): string[] => {
    const list = Array.from({ length: Math.min(depth, most) }, (_, i) => textAt(start + line * depth + i));
    return list.slice(0, list.findLastIndex((text) => text.trim()) + 1);
  };
  return marginsOf(planes[0], board).map((margin, side) => {
    const lists = (side < 2 ? cols : rows).map((line) => listOf(margin, line));
    const depth = lists.reduce((deepest, { length }) => Math.max(deepest, length), 0);
    const padded = lists.map((list) => Array.from({ length: depth }, (_, i) => list[i] ?? ""));
    return side & 1 ? padded : padded.map((list) => list.reverse());
  });
}

/** What has no place in the grid. */
function notesOf(board: Board, legend: string[], most: number): string[] {
  const { cols, flags, variant, bank, segments = [], drawings = [] } = board;
  const values = new Places(board, "board");
  const cornerOf = (corner: number): string => `${Math.floor(corner / (cols + 1))},${corner % (cols + 1)}`;
  const lists: [name: string, items: readonly string[]][] = [
    [values.planes.map(({ name }) => name).join("/"), [values.textAt(0)].filter(Boolean)],
    ["flags", flags],
    ["variant", variant === undefined ? [] : [`v:${variant}`]],
    [
      bank?.[0]?.includes(":") ? "bank (width:rows)" : /^\d/.test(bank?.[0] ?? "") ? "bank (sizes)" : "words",
      bank ?? [],
    ],
    ["segments (row,column from 0)", segments.map(([from, to]) => `${cornerOf(from)}-${cornerOf(to)}`)],
    ["drawings", drawings.map((drawing, i) => `@${i}=${drawing}`)],
    ["key", legend.length > 0 ? [legend.join(", ")] : []],
  ];
  return lists
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => printable(`${name}: ${items.slice(0, most).join(" ")}${items.length > most ? " …" : ""}`));
}

/** A brief board, if it is large, shows only what is around its first offence. */
export function textOf(board: Board, { failures = [] }: TextOptions = {}, isBrief = false): string {
  if (!isBrief && board.cols * board.rows > MOST_CELLS)
    throw new PuzzleFormatError("too-large", `a board as text has at most ${MOST_CELLS} cells`);
  const places = KINDS.map((on) => new Places(board, on));
  const [cells, edges, corners, outside] = places;
  const failed = KINDS.map((on) => new Set(failures.flatMap((failure) => failure[on] ?? [])));
  const [failedCells, failedEdges, failedCorners, failedOutside] = failed;
  const focus = focusOf(board, isBrief ? failures[0] : undefined);
  const rows = windowAround(focus.row, board.rows, isBrief ? MOST_ROWS : Infinity);
  const cols = windowAround(focus.col, board.cols, isBrief ? MOST_COLS : Infinity);
  const mostListed = isBrief ? MOST_LISTED : Infinity;
  const [hasFrame, offsets] = [gridOf(board) !== "dots", rowOffsetsOf(board)];
  // The lines of the grid take room, so they are there only if something can lie on them.
  const isRuled = edges.planes.length + corners.planes.length + failedEdges.size + failedCorners.size > 0;

  const padding = failedCells.size + failedOutside.size > 0 ? " " : "";
  const marked = (text: string, isFailed: boolean): string => (isFailed ? `[${text}]` : padding + text + padding);
  const cellText = (row: number, col: number): string =>
    marked(cells.textAt(row * board.cols + col) || ".", failedCells.has(row * board.cols + col));
  const outsideText = (place: number): string => marked(outside.textAt(place), failedOutside.has(place));
  const [above, below, before, after] = marginTexts(board, outside, outsideText, cols, rows, mostListed);
  const cornerText = (row: number, col: number): string => {
    const corner = row * (board.cols + 1) + col;
    return failedCorners.has(corner) ? `[${corners.textAt(corner) || "+"}]` : corners.textAt(corner) || "+";
  };
  const frameAt = (edge: number, isHorizontal: boolean): string =>
    hasFrame && isFrame(board, { on: "edges" }, edge) ? "|-"[+isHorizontal] : "";
  const edgeText = (edge: number, isHorizontal: boolean): string => {
    const text = edges.edgeAt(edge, isHorizontal);
    // A wall on the frame must not pass for the frame.
    const frame = frameAt(edge, isHorizontal);
    return (text === frame ? text + text : text || frame) + (failedEdges.has(edge) ? "!" : "");
  };
  const topText = (row: number, col: number): string => edgeText(row * board.cols + col, true);
  const sideText = (row: number, col: number): string =>
    edgeText(firstVerticalEdge(board) + row * (board.cols + 1) + col, false);

  const [cornerRows, cornerCols] = [rows, cols].map((lines) => [...lines, lines.at(-1)! + 1]);
  const widestOf = (ys: number[], xs: number[], textAt: (y: number, x: number) => string): number =>
    ys.reduce((most, y) => Math.max(most, widest(xs.map((x) => textAt(y, x)))), 1);
  const width = Math.max(
    widestOf(rows, cols, cellText),
    widest([above, below].flat(2)),
    isRuled ? widestOf(cornerRows, cols, topText) : 1,
  );
  const jointWidth = isRuled
    ? Math.max(widestOf(cornerRows, cornerCols, cornerText), widestOf(rows, cornerCols, sideText))
    : 1;
  const entryWidth = widest([before, after].flat(2));
  const entries = (list: string[]): string => list.map((text) => text.padStart(entryWidth)).join(padding ? "" : " ");
  const indent = " ".repeat(entries(before[0]).length);
  const hasBox = isRuled || outside.planes.length > 0;

  /** Joints between the cells and, if the grid has a box, at both ends. */
  function across(joint: (col: number) => string, middle: (col: number, i: number) => string): string {
    const jointAt = (col: number, isEnd: boolean): string =>
      (isEnd ? hasBox : isRuled || !padding) ? centred(joint(col), jointWidth) : "";
    return cols.map((col, i) => jointAt(col, i === 0) + middle(col, i)).join("") + jointAt(cornerCols.at(-1)!, true);
  }
  const isEnd = (col: number): boolean => col === 0 || col === board.cols;
  const rule = (row: number): string =>
    indent +
    across(
      (col) => (isRuled || isEnd(col) ? cornerText(row, col) : "-"),
      (col) => {
        const edge = row * board.cols + col;
        return centred(topText(row, col), width, frameAt(edge, true) || edges.wallAt(edge, true)[0]);
      },
    );
  const margin = (lists: string[][]): string[] =>
    lists[0].map(
      (_, depth) =>
        indent +
        across(
          () => "",
          (_col, i) => lists[i][depth].padStart(width),
        ),
    );
  const line = (row: number, i: number): string =>
    entries(before[i]) +
    across(
      (col) => sideText(row, col),
      (col) => cellText(row, col).padStart(width),
    ) +
    entries(after[i]);
  const bricks = (row: number): string => {
    const isIndented = offsets!.indented === (row & 1);
    const shown = cols.filter(
      (col) => !(isIndented && offsets!.short && col === board.cols - 1 && !cells.textAt(row * board.cols + col)),
    );
    return `${" ".repeat(isIndented ? (width + 1) >> 1 : 0)}|${shown.map((col) => `${cellText(row, col).padStart(width)}|`).join("")}`;
  };

  const body = rows.flatMap((row, i) => (isRuled || (hasBox && row === 0) ? [rule(row), line(row, i)] : line(row, i)));
  if (isRuled || (hasBox && cornerRows.at(-1) === board.rows)) body.push(rule(cornerRows.at(-1)!));
  const isWhole = rows.length === board.rows && cols.length === board.cols;
  const part = `rows ${rows[0] + 1}-${rows.at(-1)! + 1}, columns ${cols[0] + 1}-${cols.at(-1)! + 1} of a ${board.cols}×${board.rows} board`;
  return [
    isBrief ? [] : `${board.genre}, ${board.rows} rows of ${board.cols}`.replace(", 1 rows", ", 1 row"),
    offsets ? rows.map(bricks) : [margin(above), body, margin(below)].flat(),
    notesOf(
      board,
      places.flatMap(({ legend }) => legend),
      mostListed,
    ),
    isWhole ? [] : `(${part})`,
  ]
    .flat()
    .map((text) => text.trimEnd())
    .join("\n");
}
