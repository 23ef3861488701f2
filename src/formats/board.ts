// Between a `Board`, which JavaScript owns, and a scene in wasm memory.
import { blankOf, isWide, type Board, type BoardPlane, type Plane } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { crossesEdges, firstVerticalEdge, frameOf, lengthOf } from "../board/geometry.js";
import { requireSize } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import { isArrayOf } from "../engine/grids.js";
import { bytes, ints } from "../engine/memory.js";
import { openScene, type Scene } from "../engine/scene.js";
import { firstOutside } from "../engine/values.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { unknownGenre } from "./unknown-genre.js";

const badBoard = (cause: string): PuzzleFormatError => new PuzzleFormatError("bad-board", cause);

function refuseLinesOnFrame(scene: Scene, lines: BoardPlane["values"]): void {
  const { cols, rows } = scene;
  const refuseAt = (edge: number): void => {
    if (lines[edge] === 1) throw errorAt("bad-board", scene, "edges", edge, "a line cannot cross the frame");
  };
  for (let col = 0; col < cols; col++) {
    refuseAt(col);
    refuseAt(rows * cols + col);
  }
  for (let left = firstVerticalEdge(scene); left < lines.length; left += cols + 1) {
    refuseAt(left);
    refuseAt(left + cols);
  }
}

function refuseValuesOnFrame(scene: Scene, plane: Plane, values: BoardPlane["values"]): void {
  const stray = frameOf(scene, plane.on).find((place) => values[place] !== blankOf(plane));
  if (stray !== undefined) throw errorAt("bad-board", scene, plane, stray, `${plane.name} cannot lie on the frame`);
}

const isNumbers = (list: unknown): boolean => Array.isArray(list) && list.every((item) => typeof item === "number");

function checkExtras(format: Format, { flags, variant, bankTicks, candidates }: Board): void {
  if (!Array.isArray(flags)) throw badBoard("the board's flags must be an array");
  for (let i = 0; i < flags.length; i++) {
    if (format.flags?.some(({ letter }) => letter === flags[i])) continue;
    throw new PuzzleFormatError("unknown-flag", `unknown flag ${quote(flags[i])} for ${format.id}`);
  }
  if (variant !== undefined && typeof variant !== "string") throw badBoard("the board's variant must be a string");
  // Moves and writers rely on the types of these notes, though not on their values.
  if (bankTicks != null && !isNumbers(bankTicks)) throw badBoard("bankTicks must list indices of the bank's pieces");
  if (candidates != null && (typeof candidates !== "object" || !Object.values(candidates).every(isNumbers)))
    throw badBoard("the candidates must be lists of numbers, by the indices of cells");
}

/** Copies a board in, and checks every value on the way: an editor may have changed anything. */
export function loadBoard<F extends Format>(board: Board, find: FindFormat<F>, maxCells: number): Loaded<F> {
  if (typeof board?.genre !== "string" || typeof board.planes !== "object" || !board.planes) {
    throw new PuzzleFormatError("not-a-puzzle", `expected a pzprv3 file, a URL or a Board, not ${quote(board)}`);
  }
  const { cols, rows } = board;
  const format = find(board.genre);
  if (!format) throw unknownGenre(board.genre, find.names);
  requireSize(board, maxCells, format.square);
  checkExtras(format, board);

  const { planes } = format;
  const scene = openScene(format, cols, rows, board, false);
  for (let i = 0; i < planes.length; i++) {
    const plane = planes[i];
    const { name, min, max, frame } = plane;
    const address = scene.pointers[i + 1];
    const length = lengthOf(plane, scene);
    const source = (board.planes[name] as BoardPlane | undefined)?.values;
    const wide = isWide(plane);
    const kind = wide ? "Int32Array" : "Uint8Array";
    const isOwnKind = wide ? source instanceof Int32Array : source instanceof Uint8Array;
    if (!source || !(isOwnKind || isArrayOf(kind, source)) || source.length !== length) {
      throw badBoard(`the plane "${name}" must have as its values a ${kind} of length ${length}`);
    }
    if (wide) ints.set(source, address >> 2);
    else bytes.set(source, address);
    const wrong = source[0] < min ? 0 : firstOutside(address, length, wide, min, max);
    if (wrong >= 0)
      throw errorAt("bad-board", scene, plane, wrong, `${name} go from ${min} to ${max}, not ${source[wrong]}`);
    if (frame === false) refuseValuesOnFrame(scene, plane, source);
    else if (!frame && crossesEdges(plane)) refuseLinesOnFrame(scene, source);
  }
  for (let i = 0; i < format.file.length; i++) format.file[i].verify?.(scene);
  return { format, scene };
}

const OPTIONAL = ["labels", "look", "frame", "sides", "depth"] as const;

/** Copies a scene out. Spread syntax would give each board hidden classes of its own, and make it slow to check. */
export function boardOf({ format, scene }: Loaded<Format>): Board {
  const planes: Board["planes"] = {};
  format.planes.forEach((own) => {
    const { name, holds, role, on, min, max } = own;
    const plane = { name, holds, role, on, min, max, values: scene.plane(own).copy() };
    if (isWide(own) !== min < 0) Object.assign(plane, { storage: own.storage });
    for (const key of OPTIONAL) if (own[key] !== undefined) Object.assign(plane, { [key]: own[key] });
    planes[name] = plane;
  });
  return Object.assign({ genre: format.id, cols: scene.cols, rows: scene.rows, planes }, scene.extras);
}

/** Refuses a `v:` mark that would not read back. */
export function checkVariant(variant: string | undefined, readsBack: (variant: string) => boolean): void {
  if (variant === undefined || readsBack(variant)) return;
  const cause = `the variant mark ${quote(variant)} has a character that this format cannot hold`;
  throw new PuzzleFormatError("cannot-write", cause);
}
