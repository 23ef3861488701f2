// The ways in which rows of text are dressed up. Each is tried only on a grid that does not fit as it stands.
import type { Size } from "../board/board.js";

type Rows = (string | string[])[];

const BAR = /[|│┃║]/;
/** Such as "------+------" or "├───┼───┤". */
const RULE = /^(?=.*[-=─━═])[-=+|:*\s\u2500-\u257f]{3,}$/;
const MARKDOWN_RULE = /^\|?(?:\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?$/;

/** Nothing, or names that count from 0, 1 or A. */
function areLabels(cells: string[]): boolean {
  const numbers = cells.map((cell) => +(/^[a-z ]*(\d+)$/i.exec(cell)?.[1] ?? NaN));
  return (
    cells.every((cell) => cell === "") ||
    cells.every((cell, i) => cell.toUpperCase() === String.fromCharCode(65 + i)) ||
    (numbers[0] <= 1 && numbers.every((number, i) => number === numbers[0] + i))
  );
}

/** A table must have a head, so that is a row of the grid unless the grid is whole without it. */
function markdownRows(lines: string[], { cols, rows }: Size): Rows {
  const table = lines.toSpliced(1, 1).map((line) =>
    line
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\|/)
      .map((cell) =>
        cell
          .trim()
          .replace(/^(\*\*|`)(.+)\1$/, "$2")
          .replace("\\|", "|"),
      ),
  );
  const hasExtraColumn = table.every(({ length }) => length === cols + 1);
  const body = table.length === rows + 1 && areLabels(table[0].slice(+hasExtraColumn)) ? table.slice(1) : table;
  return hasExtraColumn && areLabels(body.map(([first]) => first)) ? body.map((row) => row.slice(1)) : body;
}

/** A row with bars around its cells, or around its boxes. */
function withoutBars(line: string, { cols, rows }: Size): string | string[] {
  const groups = line
    .replace(/^[|│┃║]|[|│┃║]$/g, "")
    .split(BAR)
    .map((group) => group.trim());
  if (groups.length === cols && !groups.some((group) => /\s/.test(group))) return groups;
  const areBoxes = cols === rows && cols <= 9 && groups.join("").length === cols;
  return groups.join(areBoxes ? "" : " ");
}

/** The rows of a grid that is written on one line. */
function rowsOfLine(line: string, { cols, rows }: Size, own: string): Rows | undefined {
  const separator = [..."/;|"].find((char) => line.includes(char) && !own.includes(char));
  if (separator) return line.split(separator).filter((row, i) => row.trim() || i < rows);
  if (line.includes("\\n") && !own.includes("\\")) return line.split("\\n");
  const words = line.replace(/,$/, "").split(/\s*,\s*|\s+/);
  if (words.length === rows && cols > 1) return words;
  const symbols = words.length > 1 ? words : charactersOf(line);
  if (symbols.length !== cols * rows) return undefined;
  return Array.from({ length: rows }, (_, row) => symbols.slice(row * cols, (row + 1) * cols));
}

const charactersOf = (line: string): string[] => line.match(/[^]\p{M}{0,9}/gu) ?? [];

/** A picture whose blanks are spaces. Editors cut those off the ends of rows, so only one row must be whole. */
function pictureRows(lines: string[], { cols, rows }: Size, blank: string): Rows | undefined {
  const kept = lines.slice();
  // An empty line beside a fence, or after the last row, is no row.
  if (kept.length > rows && kept.at(-1)!.trim() === "" && kept.at(-1)!.length < cols) kept.pop();
  if (kept.length > rows && kept[0] === "") kept.shift();
  const picture = kept.map(charactersOf);
  const isCut = picture.some(({ length }) => length < cols);
  if (
    kept.length !== rows ||
    !picture.some(({ length }) => length === cols) ||
    picture.some(({ length }) => length > cols)
  )
    return undefined;
  if (isCut && kept.some((line) => /[.,]/.test(line))) return undefined;
  return picture.map((row) => Array.from({ length: cols }, (_, col) => (row[col] ?? " ").replace(" ", blank)));
}

/**
 * The rows of a table, of ruled boxes, of one long line or of a picture; undefined if the text is none of these.
 * `own` lists the punctuation that may be a symbol of the grid, and so is no dressing.
 */
export function undressedRows(text: string, size: Size, own: string, spaceIsRenamed: boolean): Rows | undefined {
  const all = text.split(/\r\n?|\n/);
  const lines = all.map((line) => line.trim()).filter(Boolean);
  const picture = own.includes(" ") ? pictureRows(all, size, spaceIsRenamed ? " " : ".") : undefined;
  if (picture) return picture;
  if (lines.length > 1 && lines.every((line) => line.includes("|")) && MARKDOWN_RULE.test(lines[1]))
    return markdownRows(lines, size);
  if (lines.length === 1 && size.rows > 1) return rowsOfLine(lines[0], size, own);
  if (lines.some((line) => BAR.test(line)) && !/[|-]/.test(own))
    return lines.filter((line) => !RULE.test(line)).map((line) => withoutBars(line, size));
  const haveEnds =
    lines.length > 0 && lines.every((line, i) => line.endsWith(",") || (i > 0 && i === lines.length - 1));
  return haveEnds ? lines.map((line) => line.replace(/,$/, "")) : undefined;
}
