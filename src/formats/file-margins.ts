// A grid of a file that has the values outside the board around those of its cells.
import { blankOf, isWide, type Plane } from "../board/board.js";
import { marginsOf, type Margin } from "../board/geometry.js";
import { barePlane } from "../board/planes.js";
import { bytes, ints, kernels, newDictionaryOwner } from "../engine/memory.js";
import type { Scene } from "../engine/scene.js";
import type { Meaning, TokenReader } from "../engine/text.js";
import { readToken, writerOf, type Code } from "./codes.js";
import { badToken, fits, unwritable, type GridOptions } from "./file-grid.js";
import type { FileInput } from "./file-input.js";
import type { FileSection } from "./format.js";

export interface FrameOptions extends Pick<GridOptions, "suffix" | "simplify"> {
  /** The token where two margins meet. By default ".", which is read in any case. */
  corner?: string;
}

const CELL = 0;
const OUTSIDE = 1;
const CORNER = 2;

/** For a token: pairs of a plane's index and its value, for those that are not blank; undefined where it may not stand. */
type Use = Int32Array | undefined;

/** The kernels remember only the numbers of tokens, so those of the first so many never change. */
const MOST_KEPT = 4096;

/** Where the rows and columns of the file lie on the board. */
class Frame {
  readonly cols: number;
  readonly rows: number;
  /** Set by `partAt`: the index of the cell or of the place outside, how that changes to the right, and the x at which the part ends. */
  index = 0;
  step = 0;
  end = 0;
  private readonly margins: Margin[];

  constructor(
    private readonly scene: Scene,
    plane: Plane,
  ) {
    const margins = (this.margins = marginsOf(plane, scene));
    this.cols = margins[2].depth + scene.cols + margins[3].depth;
    this.rows = margins[0].depth + scene.rows + margins[1].depth;
  }

  partAt(x: number, y: number): number {
    const { scene, margins } = this;
    const col = x - margins[2].depth;
    const row = y - margins[0].depth;
    const isBeside = col < 0 || col >= scene.cols;
    this.end = col < 0 ? x - col : isBeside ? this.cols : x - col + scene.cols;
    if (row >= 0 && row < scene.rows) {
      this.index = isBeside ? indexIn(margins, 2, row, col, scene.cols) : row * scene.cols + col;
      this.step = col < 0 ? -1 : 1;
      return isBeside ? OUTSIDE : CELL;
    }
    this.index = indexIn(margins, 0, col, row, scene.rows);
    this.step = margins[row < 0 ? 0 : 1].depth;
    return isBeside ? CORNER : OUTSIDE;
  }
}

function indexIn(margins: Margin[], near: number, line: number, away: number, length: number): number {
  const { start, depth } = margins[away < 0 ? near : near + 1];
  return start + line * depth + (away < 0 ? -1 - away : away - length);
}

class FramedGrid implements FileSection, TokenReader<FileInput> {
  readonly role = "clue";
  readonly id = newDictionaryOwner();
  readonly planes: readonly Plane[];
  private readonly tokens: string[] = [];
  private readonly numbers = new Map<string, number>();
  /** By each of the three parts, and then by the number of a token. */
  private readonly uses: Use[][] = [[], [], []];

  constructor(
    private readonly codes: readonly [cell: Code, outside: Code],
    private readonly options: FrameOptions,
  ) {
    this.planes = codes.flatMap(({ planes }) => planes.map(barePlane));
    if (!codes.every(({ planes }, part) => planes.every(({ on }) => on === ["cells", "outside"][part])))
      throw new TypeError("a framed grid needs a code of planes outside the grid, and one of planes on cells");
  }

  read(input: FileInput): void {
    const { scene, text } = input;
    const frame = this.frameOf(scene);
    const { cols, rows } = frame;
    const start = text.offset;
    const grid = kernels.newArray(cols * rows, 2);
    if (this.tokens.length > MOST_KEPT) for (const list of [this.tokens, ...this.uses]) list.length = MOST_KEPT;
    text.readWith(this, input);
    if (!text.readGrid(cols, rows, cols, 1, grid, 0, 0)) throw input.shapeError("clue grid", frame);

    // The address of a plane of bytes is negative.
    const targets = [];
    for (const plane of this.planes)
      targets.push(isWide(plane) ? scene.addressOf(plane) >> 2 : -scene.addressOf(plane));
    const words = ints;
    const octets = bytes;
    for (let y = 0, at = grid >> 2; y < rows; y++) {
      for (let x = 0; x < cols;) {
        const part = frame.partAt(x, y);
        const uses = this.uses[part];
        for (let { index, end } = frame, step = frame.step; x < end; x++, at++, index += step) {
          const use = uses[words[at]];
          if (use === undefined) throw this.misplaced(input, start, y, this.tokens[words[at]], part);
          for (let i = 0; i < use.length; i += 2) {
            const target = targets[use[i]];
            if (target < 0) octets[index - target] = use[i + 1];
            else words[target + index] = use[i + 1];
          }
        }
      }
    }
  }

  decode(input: FileInput, token: string, _offset: number, index: number): Meaning {
    const { suffix } = this.options;
    const frame = suffix && this.frameOf(input.scene);
    const isCell = frame?.partAt(index % frame.cols, Math.floor(index / frame.cols)) === CELL;
    const plain = isCell ? suffix!.read(token, input.scene, frame.index) : token;
    let number = this.numbers.get(plain);
    if (number === undefined) {
      number = this.tokens.push(plain) - 1;
      this.usesOf(plain).forEach((use, part) => this.uses[part].push(use && Int32Array.from(use)));
      if (number < MOST_KEPT) this.numbers.set(plain, number);
    }
    // In a cell, an unknown token may yet turn out to have a suffix.
    return {
      values: [number],
      isPlain: plain === token && number < MOST_KEPT && this.uses.some((uses) => uses[number]),
    };
  }

  write(scene: Scene): string {
    const { codes, options } = this;
    const frame = this.frameOf(scene);
    const writers = codes.map(writerOf);
    const layers = codes.map(({ planes }) => planes.map((plane) => scene.plane(plane)));
    const tokenAt = (x: number, y: number): string => {
      const part = frame.partAt(x, y);
      if (part === CORNER) return options.corner ?? ".";
      const values = layers[part].map((layer) => layer.at(frame.index));
      const token = writers[part]((part === CELL && options.simplify?.(values)) || values);
      if (token === undefined) throw unwritable(scene, codes[part].planes, frame.index, values);
      return token + ((part === CELL && options.suffix?.write(scene, frame.index)) || "");
    };
    let text = "";
    for (let y = 0; y < frame.rows; y++)
      text += `${Array.from({ length: frame.cols }, (_, x) => tokenAt(x, y)).join(" ")} \n`;
    return text;
  }

  private frameOf(scene: Scene): Frame {
    return new Frame(scene, this.codes[OUTSIDE].planes[0]);
  }

  private usesOf(token: string): (number[] | undefined)[] {
    const uses = this.codes.map((code, part) => {
      const values = readToken(code, token);
      const first = part * this.codes[CELL].planes.length;
      if (!fits(code.planes, values)) return undefined;
      return values.flatMap((value, i) => (value === blankOf(code.planes[i]) ? [] : [first + i, value]));
    });
    return [...uses, token === "." || token === this.options.corner ? [] : undefined];
  }

  private misplaced(input: FileInput, start: number, row: number, token: string, part: number): Error {
    const { text } = input;
    for (text.offset = start; text.peek() >= 0 && row-- > 0;) text.skipTokens();
    const code = this.codes.at(part);
    return badToken(input, this.role, code?.planes ?? [], token, code && readToken(code, token), text.offset);
  }
}

export function framedTokens(outside: Code, cell: Code, options: FrameOptions = {}): FileSection {
  return new FramedGrid([cell, outside], options);
}
