// Clues that are drawings. A plane gives each cell's by its index in the board's `drawings`.
import { Clue, type Plane } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { MAX_DRAWING_POINTS } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import type { Scene } from "../engine/scene.js";
import { choice, decimal, digits, table } from "./codes.js";
import { tokens } from "./file-grid.js";
import type { FileInput } from "./file-input.js";
import type { FileSection, UrlSection } from "./format.js";
import { shortHex } from "./number-codes.js";
import type { UrlInput } from "./url-input.js";
import { Runs, runs, writeItems } from "./url-runs.js";

const RIGHT = 1;
const DOWN = 2;
const ZERO = 48;
const TOO_LARGE = `a drawing has from 1 to ${MAX_DRAWING_POINTS} points`;

function pointsOf(drawing: string): [width: number, points: number[]] {
  const [width, points] = drawing.split(":");
  return [+width, Array.from(points, Number)];
}

/** Every check of a board goes through its drawings, and they repeat. */
const known = /* @__PURE__ */ new Set<unknown>();

function isDrawing(drawing: unknown): boolean {
  if (known.has(drawing)) return true;
  if (typeof drawing !== "string" || drawing.length > MAX_DRAWING_POINTS + 6 || !/^[1-9]\d*:[0-3]+$/.test(drawing))
    return false;
  const [width, points] = pointsOf(drawing);
  const leaves = (point: number, i: number): boolean =>
    (point & RIGHT && (i + 1) % width === 0) || (point >= DOWN && i + width >= points.length);
  const fits = points.length % width === 0 && points.length <= MAX_DRAWING_POINTS && !points.some(leaves);
  if (fits && drawing.length < 100 && known.size < 4096) known.add(drawing);
  return fits;
}

/** The first cell whose drawing the board lacks, or -1. */
const firstUnknown = (scene: Scene, plane: Plane): number =>
  scene.plane(plane).firstOutside(plane.min, scene.extras.drawings!.length - 1);

function readDrawing(input: FileInput): string {
  const width = input.takeNumbers(1, "a drawing's width")[0];
  const height = input.takeNumbers(1, "a drawing's height")[0];
  if (width * height < 1 || width * height > MAX_DRAWING_POINTS) throw input.error("too-large", TOO_LARGE);
  const points = [];
  for (let y = 0; y < height; y++) {
    if (width > 1) for (const line of input.takeNumbers(width - 1, "a drawing's lines", 1)) points.push(ZERO + line);
    points.push(ZERO);
  }
  for (let point = 0; point < points.length - width;)
    for (const line of input.takeNumbers(width, "a drawing's lines", 1)) points[point++] += DOWN * line;
  return `${width}:${String.fromCharCode(...points)}`;
}

function writeDrawing(drawing: string): string {
  const [width, points] = pointsOf(drawing);
  const height = points.length / width;
  const grid = (cols: number, rows: number, way: number): string[] =>
    Array.from({ length: cols && rows }, (_, y) =>
      points
        .slice(y * width, y * width + cols)
        .map((point) => (point & way ? "1 " : "0 "))
        .join(""),
    );
  return [width, height, ...grid(width - 1, height, RIGHT), ...grid(width, height - 1, DOWN), ""].join("\n");
}

/** The count of drawings, the cells, and then each drawing: its size, its lines to the right and those down. */
export function fileDrawings(plane: Plane): FileSection {
  const cells = tokens(choice(".", decimal(plane), table(plane, { "-2": Clue.unknown, "-3": Clue.empty })));
  return {
    planes: [plane],
    role: "clue",
    read(input) {
      const [count] = input.takeNumbers(1, "the count of drawings");
      const drawings: string[] = (input.scene.extras.drawings = []);
      cells.read(input);
      while (drawings.length < count) drawings.push(readDrawing(input));
      const cell = firstUnknown(input.scene, plane);
      if (cell >= 0) throw errorAt("bad-token", input.scene, plane, cell, `the file has only ${count} drawings`);
    },
    write: (scene) =>
      `${scene.extras.drawings!.length}\n${cells.write(scene)}${scene.extras.drawings!.map(writeDrawing).join("")}`,
    extra: "drawings",
    verify(scene) {
      const { drawings } = scene.extras;
      if (!Array.isArray(drawings) || ![...drawings].every(isDrawing))
        throw new PuzzleFormatError("bad-board", `the drawings must be an array of ids such as "2:3200"; ${TOO_LARGE}`);
      const cell = firstUnknown(scene, plane);
      if (cell >= 0) throw errorAt("bad-board", scene, plane, cell, `the board has only ${drawings.length} drawings`);
    },
  };
}

function takeDrawing(input: UrlInput): string {
  const where = "inside a drawing";
  const [width, height] = [0, 1].map(() => {
    input.expect("/", where);
    return input.takeNumber(where);
  });
  const count = width * height;
  if (count < 1 || count > MAX_DRAWING_POINTS) throw input.error("too-large", TOO_LARGE);
  if (count > 1 || input.peek() === "/") input.expect("/", where);
  let points = "";
  // The last point has no line, so it is left out where it would be alone.
  while (points.length < count - 1) {
    const pair = input.takeDigits(1, 16, where);
    points += `${pair & 3}${pair >> 2}`;
  }
  const drawing = `${width}:${points.padEnd(count, "0")}`;
  if (!isDrawing(drawing)) throw input.error("bad-token", "a line leaves its drawing");
  return drawing;
}

function spellDrawing(drawing: string): string {
  const [width, points] = pointsOf(drawing);
  const pairs = Array.from({ length: points.length >> 1 }, (_, i) =>
    (points[2 * i] + 4 * points[2 * i + 1]).toString(16),
  );
  return `${width}/${points.length / width}/${pairs.join("")}`;
}

/** The cells, a "b" and `walls` if there are any, and the drawings that are in use, with slashes between them. */
export function urlDrawings(plane: Plane, walls: UrlSection): UrlSection {
  const spelling = choice(shortHex(plane), ["+", digits(plane, 3)], table(plane, "=", Clue.empty));
  const [cells, code] = [runs(spelling), new Runs(spelling)];
  return {
    planes: [plane],
    read(input) {
      cells.read(input);
      if (input.rest.startsWith("/b") && input.take() && input.take()) walls.read(input);
      const drawings: string[] = (input.scene.extras.drawings = []);
      while (input.peek() === "/" && /\d/.test(input.data.charAt(input.index + 1))) drawings.push(takeDrawing(input));
      if (firstUnknown(input.scene, plane) >= 0) throw input.error("cut-off", "the URL ends before its last drawing");
    },
    write(scene) {
      const values = scene.plane(plane);
      const inUse = [...new Set(values.copy())].filter((value) => value >= 0).sort((a, b) => a - b);
      const numbers = new Map(inUse.map((value, i) => [value, i]));
      const listed = writeItems(
        values.length,
        code,
        [plane],
        (cell) => [numbers.get(values.at(cell)) ?? values.at(cell)],
        (cell) => errorAt("cannot-write", scene, plane, cell, "a URL has no place for more than 4096 drawings"),
      );
      const wallData = walls.write(scene);
      const drawings = inUse.map((value) => spellDrawing(scene.extras.drawings![value]));
      return `${listed}/${/[^0]/.test(wallData) ? `b${wallData}/` : ""}${drawings.join("/")}`;
    },
  };
}
