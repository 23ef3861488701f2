// Cells that their diagonals cut into four triangles. Each has planes of its own, in the order up, left, right, down.
import { Mark, blankOf, isWide, type Plane } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import type { Glyph } from "../board/look.js";
import { errorAt } from "../board/place.js";
import { numberPlane, plane } from "../board/planes.js";
import type { Pointer } from "../engine/kernels.js";
import { bytes, ints, kernels, newDictionaryOwner } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import type { TokenReader } from "../engine/text.js";
import { filled } from "../facts/cells.js";
import { answerGrid, gridOf, isBlank } from "../formats/answer-grid.js";
import { writable, type AnswerReader } from "../formats/answer.js";
import { choice, readToken, table, writerOf, type Code } from "../formats/codes.js";
import { badToken, fits } from "../formats/file-grid.js";
import type { FileInput } from "../formats/file-input.js";
import type { FileSection, UrlSection } from "../formats/format.js";
import { HEX_RUNS, anyHex, clueToken } from "../formats/number-codes.js";
import { Runs, readRuns, writeItems } from "../formats/url-runs.js";
import type { Gestures } from "../moves/gestures.js";
import type { CellFinder } from "../moves/hand.js";
import type { Layer } from "./layer.js";

const SIDES = [
  { side: "up", dx: 0, dy: -1, turn: 7, chars: "▼▽" },
  { side: "left", dx: -1, dy: 0, turn: 5, chars: "▶▷" },
  { side: "right", dx: 1, dy: 0, turn: 1, chars: "◀◁" },
  { side: "down", dx: 0, dy: 1, turn: 3, chars: "▲△" },
] as const;

/** By the lines that a row takes in a file, the triangles that each lists for every cell. */
const LINES = [[0], [1, 2], [3]];

/** So many have as many triangles as other boards may have cells. */
const MOST_CELLS = 2 ** 20;

export interface QuarterLayer extends Layer {
  /** For the triangles at the top, left, right and bottom of each cell. */
  readonly planes: readonly Plane[];
}

function requireSmall({ cols, rows }: Scene): void {
  if (cols * rows <= MOST_CELLS) return;
  throw new PuzzleFormatError("too-large", `the board is too large: one of triangles has at most ${MOST_CELLS} cells`);
}

/** Copies `count` values, which lie `stride` apart from the word `from` on, to a plane from a cell on. */
function copyTo(scene: Scene, target: Plane, cell: number, count: number, from: number, stride: number): void {
  const address = scene.addressOf(target);
  if (isWide(target)) for (let i = 0; i < count; i++) ints[(address >> 2) + cell + i] = ints[from + i * stride];
  else for (let i = 0; i < count; i++) bytes[address + cell + i] = ints[from + i * stride];
}

/** `code` is that of the first plane, and serves all. */
function fileQuarters(planes: readonly Plane[], code: Code): FileSection {
  const { role } = planes[0];
  const write = writerOf(code);
  const reader: TokenReader<FileInput> = {
    id: newDictionaryOwner(),
    decode(input, token, offset) {
      const values = readToken(code, token);
      if (!fits(code.planes, values)) throw badToken(input, role, code.planes, token, values, offset);
      return { values, isPlain: true };
    },
  };

  function readLine(input: FileInput, count: number, row: number, buffer: Pointer): void {
    if (input.text.readGrid(count, 1, count, 1, buffer, 0, 0)) return;
    const where = `row ${row + 1} of the ${role} grid`;
    if (input.atEnd()) throw input.error("cut-off", `the file is cut off in ${where}`);
    throw input.error("bad-row", `expected ${count} tokens for ${where}, but found ${input.text.skipTokens()}`);
  }

  return {
    planes,
    role,
    verify: requireSmall,
    read(input) {
      const { scene } = input;
      const { cols, rows } = scene;
      const buffer = kernels.newArray(2 * cols, 2);
      input.text.readWith(reader, input);
      for (let row = 0; row < rows; row++) {
        for (const sides of LINES) {
          readLine(input, sides.length * cols, row, buffer);
          for (let i = 0; i < sides.length; i++)
            copyTo(scene, planes[sides[i]], row * cols, cols, (buffer >> 2) + i, sides.length);
        }
      }
    },
    write(scene) {
      const { cols, rows } = scene;
      const layers = planes.map((one) => scene.plane(one));
      let text = "";
      for (let start = 0; start < cols * rows; start += cols) {
        for (const sides of LINES) {
          const tokensAt = (col: number): string => sides.map((i) => `${write([layers[i].at(start + col)])} `).join("");
          text += `${Array.from({ length: cols }, (_, col) => tokensAt(col)).join("")}\n`;
        }
      }
      return text;
    },
  };
}

/** The four numbers of each cell in turn. */
function urlQuarters(planes: readonly Plane[]): UrlSection {
  const [first] = planes;
  const code = new Runs(anyHex(first), HEX_RUNS);
  return {
    planes,
    read(input) {
      const { scene } = input;
      const count = scene.cols * scene.rows;
      const list = kernels.newFilled(4 * count, 2, blankOf(first));
      readRuns(input, code, [first], [list], 4 * count);
      planes.forEach((target, i) => copyTo(scene, target, 0, count, (list >> 2) + i, 4));
    },
    write: (scene) =>
      writeItems(
        4 * scene.cols * scene.rows,
        code,
        [first],
        (item) => [scene.plane(planes[item & 3]).at(item >> 2)],
        (item) => errorAt("cannot-write", scene, first, item >> 2, code.limit),
      ),
  };
}

/** A cell's symbol is its four marks, or one that stands for all. */
function answerQuarters(planes: readonly Plane[]): AnswerReader {
  const read: AnswerReader = (scene, grid, name) => {
    const symbols = answerGrid(scene, grid, name);
    const layers = planes.map((one) => scene.plane(one));
    for (let cell = 0; cell < symbols.list.length; cell++) {
      const symbol = symbols.list[cell];
      if (isBlank(symbol)) continue;
      if (typeof symbol !== "string" || !/^(?:[.#+]{4}|[#+])$/.test(symbol))
        throw symbols.unknown(cell, 'four of "#", "." and "+", for up, left, right and down, or one for all');
      layers.forEach((marks, i) => marks.set(cell, ".#+".indexOf(symbol[i % symbol.length])));
    }
  };
  const write: AnswerReader["write"] = (scene) =>
    gridOf(scene, (cell) =>
      planes
        .map((one) => ".#+"[scene.plane(one).at(cell)])
        .join("")
        .replace(/^(.)\1{3}/, "$1"),
    );
  return Object.assign(writable(read, undefined, write), { planes });
}

/** Four times the cell under a point, and its triangle. As in pzprjs, the first row and column reach a cell further out. */
const findQuarter: CellFinder = ({ cols, rows }, x, y) => {
  const [col, row, dx, dy] = [Math.trunc(x / 2), Math.trunc(y / 2), (x % 2) - 1, (y % 2) - 1];
  if (col < 0 || row < 0 || col >= cols || row >= rows) return -1;
  return 4 * (row * cols + col) + (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 2 : 1) : dy > 0 ? 3 : 0);
};

function shadesQuarters(planes: readonly Plane[]): Gestures {
  const stroke: Gestures["stroke"] = (hand) => {
    const { scene } = hand;
    const own = hand.isRight ? Mark.ruledOut : Mark.drawn;
    let mark: number | undefined;
    const paint = (quarter: number): void => {
      const [cell, target] = [quarter >> 2, planes[quarter & 3]];
      mark ??= scene.plane(target).at(cell) === own ? Mark.open : own;
      if (mark !== Mark.drawn || !scene.genre.barred?.[target.name](scene).has(cell))
        hand.set(scene.plane(target), cell, mark);
    };
    hand.eachCell(paint, false, findQuarter);
  };
  return { planes, stroke };
}

/** Numbers and question marks in the triangles. */
export const quarterNumbers = /* @__PURE__ */ ((): QuarterLayer => {
  const planes = SIDES.map(({ side, dx, dy }) =>
    numberPlane("numbers", {
      name: `${side}Numbers`,
      look: { glyphs: { "*": [{ shape: "text", size: 0.32, at: [0.32 * dx, 0.32 * dy] }] }, grid: "diagonals" },
    }),
  );
  const file = fileQuarters(planes, choice(".", clueToken(planes[0])));
  return { planes, file, url: urlQuarters(planes), fillDefaults: requireSmall };
})();

/** Shading of the triangles that have none of those. A rule must say so too. */
export const quarterShading = /* @__PURE__ */ ((): QuarterLayer => {
  const planes = SIDES.map(({ side, dx, dy, turn, chars }) => {
    const triangle: Glyph = { shape: "triangle", size: Math.SQRT1_2, turn, at: [dx / 2, dy / 2] };
    const glyphs: Record<number, Glyph[]> = {
      [Mark.drawn]: [{ ...triangle, tone: "shade", char: chars[0] }],
      [Mark.ruledOut]: [{ ...triangle, tone: "pale", char: chars[1] }],
    };
    return plane({ name: `${side}Shading`, holds: "shading", role: "answer", max: Mark.ruledOut, look: { glyphs } });
  });
  return {
    planes,
    file: fileQuarters(planes, table(planes[0], ". # +")),
    answer: { quarters: answerQuarters(planes) },
    barred: Object.fromEntries(planes.map(({ name }, i) => [name, filled(quarterNumbers.planes[i])])),
    gestures: shadesQuarters(planes),
  };
})();
