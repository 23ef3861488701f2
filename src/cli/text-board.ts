// A board in plain text, with the offending cells, corners and clues outside in brackets, and the offending edges as "!".
import type { Board } from "../board/board.js";
import { firstVerticalEdge, isFrame, marginsOf, spotOf, type Margin } from "../board/geometry.js";
import { gridOf, rowOffsetsOf } from "../looks/usual.js";
import type { Failure } from "../index.js";
import { Texts } from "./text-glyphs.js";

/** A larger board is shown only around its first offence. */
const MOST_COLS = 40;
const MOST_ROWS = 60;
const MOST_LISTED = 60;

function windowAround(centre: number, length: number, most: number): number[] {
  const start = Math.max(0, Math.min(centre - (most >> 1), length - most));
  return Array.from({ length: Math.min(length, most) }, (_, i) => start + i);
}

function focusOf(board: Board, failure: Failure): { row: number; col: number } {
  const outside = Object.values(board.planes).find(({ on }) => on === "outside");
  const on = (["cells", "edges", "corners", "outside"] as const).find((kind) => failure[kind]?.length);
  return on ? spotOf(board, on === "outside" ? outside! : { on }, failure[on]![0]) : { row: 0, col: 0 };
}

const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 0);

function centred(text: string, width: number, filler = " "): string {
  return (filler.repeat(Math.max(width - text.length, 0) >> 1) + text).padEnd(width, filler);
}

/** For each side, the entries of each shown row or column: all as many, in reading order. */
function marginTexts(board: Board, { outside = [] }: Failure, cols: number[], rows: number[]): string[][][] {
  const texts = new Texts(board, "outside");
  if (texts.planes.length === 0) return [cols, cols, rows, rows].map((lines) => lines.map(() => []));
  const failed = new Set(outside);
  const listOf = ({ start, depth }: Margin, line: number): string[] => {
    const places = Array.from({ length: Math.min(depth, MOST_LISTED) }, (_, i) => start + line * depth + i);
    const list = places.map((place) =>
      failed.has(place) ? `[${texts.at(place)}]` : texts.at(place) && ` ${texts.at(place)} `,
    );
    return list.slice(0, list.findLastIndex(Boolean) + 1);
  };
  return marginsOf(texts.planes[0], board).map((margin, side) => {
    const lists = (side < 2 ? cols : rows).map((line) => listOf(margin, line));
    const depth = Math.max(...lists.map(({ length }) => length));
    const padded = lists.map((list) => Array.from({ length: depth }, (_, i) => list[i] ?? ""));
    return side & 1 ? padded : padded.map((list) => list.reverse());
  });
}

/** What has no place in the grid. */
function notesOf(board: Board): string[] {
  const { cols, segments = [], drawings = [] } = board;
  const values = new Texts(board, "board");
  const cornerOf = (corner: number): string => `${Math.floor(corner / (cols + 1))},${corner % (cols + 1)}`;
  const list = (name: string, items: string[]): string[] =>
    items.length > 0
      ? [`${name}: ${items.slice(0, MOST_LISTED).join(" ")}${items.length > MOST_LISTED ? " …" : ""}`]
      : [];
  return [
    ...list(values.planes.map(({ name }) => name).join("/"), [values.at(0)].filter(Boolean)),
    ...list(
      "segments (row,column from 0)",
      segments.map((ends) => ends.map(cornerOf).join("-")),
    ),
    ...list(
      "drawings",
      drawings.map((drawing, i) => `@${i}=${drawing}`),
    ),
  ];
}

export function textBoard(board: Board, failure: Failure): string {
  const [cells, edges, corners] = (["cells", "edges", "corners"] as const).map((on) => new Texts(board, on));
  const [failedCells, failedEdges, failedCorners] = [failure.cells, failure.edges, failure.corners].map(
    (list) => new Set(list),
  );
  const focus = focusOf(board, failure);
  const rows = windowAround(focus.row, board.rows, MOST_ROWS);
  const cols = windowAround(focus.col, board.cols, MOST_COLS);
  const [above, below, before, after] = marginTexts(board, failure, cols, rows);
  const [hasFrame, offsets] = [gridOf(board) !== "dots", rowOffsetsOf(board)];

  const cellText = (row: number, col: number): string => {
    const cell = row * board.cols + col;
    return failedCells.has(cell) ? `[${cells.at(cell) || "."}]` : ` ${cells.at(cell) || "."} `;
  };
  const cornerText = (row: number, col: number): string => {
    const corner = row * (board.cols + 1) + col;
    return failedCorners.has(corner) ? `[${corners.at(corner) || "+"}]` : corners.at(corner) || "+";
  };
  /** A wall along an edge, and in its middle whatever else is there. */
  const edgeText = (edge: number, isHorizontal: boolean): [middle: string, wall: string] => {
    const isFramed = hasFrame && isFrame(board, { on: "edges" }, edge);
    const wall = (isFramed ? "|-"[+isHorizontal] : edges.wallAt(edge, isHorizontal)) ?? " ";
    return [failedEdges.has(edge) ? "!" : edges.at(edge, isHorizontal) || wall, wall];
  };
  const sideText = (row: number, col: number): string =>
    edgeText(firstVerticalEdge(board) + row * (board.cols + 1) + col, false)[0];

  const [cornerRows, cornerCols] = [rows, cols].map((lines) => [...lines, lines.at(-1)! + 1]);
  const grid = (ys: number[], xs: number[], textAt: (y: number, x: number) => string): string[] =>
    ys.flatMap((y) => xs.map((x) => textAt(y, x)));
  const width = widest([...grid(rows, cols, cellText), ...above.flat(), ...below.flat()]);
  const jointWidth = widest([...grid(cornerRows, cornerCols, cornerText), ...grid(rows, cornerCols, sideText)]);
  const entryWidth = widest([...before.flat(), ...after.flat()]);
  const entries = (list: string[]): string => list.map((text) => text.padStart(entryWidth)).join("");
  const indent = " ".repeat(entryWidth * before[0].length);

  const across = (joint: (col: number) => string, middle: (col: number, i: number) => string): string =>
    cols.map((col, i) => centred(joint(col), jointWidth) + middle(col, i)).join("") +
    centred(joint(cornerCols.at(-1)!), jointWidth);
  const rule = (row: number): string =>
    across(
      (col) => cornerText(row, col),
      (col) => {
        const [middle, wall] = edgeText(row * board.cols + col, true);
        return centred(middle, width, wall);
      },
    );
  const margin = (lists: string[][]): string[] =>
    lists[0].map(
      (_, depth) =>
        indent +
        across(
          () => "",
          (_col, i) => lists[i][depth].padEnd(width),
        ),
    );
  const bricks = (row: number): string => {
    const isIndented = offsets!.indented === (row & 1);
    const shown = cols.filter((col) => !(isIndented && offsets!.short && col === board.cols - 1));
    return `${" ".repeat(isIndented ? (width + 1) >> 1 : 0)}|${shown.map((col) => `${cellText(row, col).padEnd(width)}|`).join("")}`;
  };

  const body = rows.flatMap((row, i) => [
    indent + rule(row),
    entries(before[i]) +
      across(
        (col) => sideText(row, col),
        (col) => cellText(row, col).padEnd(width),
      ) +
      entries(after[i]),
  ]);
  const lines = offsets
    ? rows.map(bricks)
    : [...margin(above), ...body, indent + rule(cornerRows.at(-1)!), ...margin(below)];
  lines.push(...notesOf(board));
  if (rows.length < board.rows || cols.length < board.cols) {
    lines.push(
      `(rows ${rows[0] + 1}-${rows.at(-1)! + 1}, columns ${cols[0] + 1}-${cols.at(-1)! + 1} of a ${board.cols}×${board.rows} board)`,
    );
  }
  return lines.join("\n");
}
