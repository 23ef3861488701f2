// Layers of clues.
import { Clue, type Holds, type Plane } from "../board/board.js";
import * as planes from "../board/planes.js";
import { bankTicks } from "../formats/bank-lists.js";
import { bankFormat } from "../formats/bank.js";
import { choice, digits, table, type Code } from "../formats/codes.js";
import { fileWalls } from "../formats/file-sections.js";
import type { FileSection, UrlSection } from "../formats/format.js";
import {
  anyHex,
  arrowToken,
  clueToken,
  urlArrowNumbers,
  urlNumbers,
  urlSmallNumbers,
} from "../formats/number-codes.js";
import { fileRooms, urlRoomNumbers } from "../formats/rooms.js";
import { urlPacked, urlWalls } from "../formats/url-packed.js";
import { unlessBlank } from "../formats/url-parts.js";
import { runs } from "../formats/url-runs.js";
import { layer, since, type Layer, type PlaneLayer } from "./layer.js";

export type NumberLayer = PlaneLayer<Code> & { readonly url: UrlSection };

/** Numbers and question marks in a plane, in the usual tokens. */
export function numbersIn(plane: Plane, url: Code | UrlSection = urlNumbers(plane)): NumberLayer {
  return { ...plane, file: choice(".", clueToken(plane)), url: "parse" in url ? runs(url) : url };
}

/** The same, where a URL has one decimal digit for each, and "a" to "z" for the runs of blanks. */
export function digitsIn(plane: Plane): NumberLayer {
  const code = choice(table(plane, ".", Clue.unknown), digits(plane, 1, 10));
  return numbersIn(plane, runs(code, { skip: "a", limit: "a URL has no place for a number above 9" }));
}

/** The same, where a URL has decimal digits if they suffice, and else a "-" and hexadecimal ones. */
export function digitsOrHexIn(plane: Plane): NumberLayer {
  const [short, long] = [digitsIn(plane).url, numbersIn(plane).url];
  return numbersIn(plane, {
    planes: [plane],
    read: (input) => (input.peek() === "-" && input.take() ? long : short).read(input),
    write: (scene) => (scene.plane(plane).between(10).next(0) < 0 ? short.write(scene) : `-${long.write(scene)}`),
  });
}

const numbersAs = (holds: Holds, url?: () => UrlSection): NumberLayer => numbersIn(planes.numberPlane(holds), url?.());

export const numbers = /* @__PURE__ */ numbersAs("numbers");
export const circledNumbers = /* @__PURE__ */ numbersAs("circled numbers");
/** Numbers on cells that count as shaded. */
export const shadedNumbers = /* @__PURE__ */ numbersAs("shaded numbers");
/** At most one number in each room. In a URL they must follow the walls. */
export const roomNumbers = /* @__PURE__ */ numbersAs("room numbers", urlRoomNumbers);
/** Numbers up to 4. */
export const smallNumbers = /* @__PURE__ */ numbersAs("numbers", urlSmallNumbers);
/** Black cells, with or without a number up to 4. */
export const blockNumbers = /* @__PURE__ */ numbersAs("block numbers", urlSmallNumbers);
export const letters = /* @__PURE__ */ (() => numbersIn(planes.letters))();

/** Numbers among holes, which are "*" in a file and 0 in a URL. With `hidesNumbers`, a URL leaves out a number on a hole. */
export function numbersAmongHoles({ hidesNumbers = false } = {}): Layer & { url: UrlSection } {
  const { holes } = planes;
  const limit = "a URL has no place for a 0, for a number above 1126351, nor for a number on a hole";
  const simplify = ([hole, number]: readonly number[]): number[] => [hole, hole && hidesNumbers ? Clue.none : number];
  return {
    file: choice(clueToken(numbers), table(holes, ". *")),
    url: runs(choice(table(holes, { 0: 1, "-00": 1, "+000": 1 }), anyHex(numbers)), { limit, simplify }),
  };
}

/** The last section of a URL, with a bit for each cell, if the board has any `holes`. */
export const holesIfAny = /* @__PURE__ */ (() => unlessBlank(planes.holes, urlPacked(planes.holes)))();

/** Numbers, each with a `Direction` in a second plane named "arrows". */
export function numbersWithArrows(plane: Plane, directions: Plane = planes.arrows): PlaneLayer<Code> {
  return layer(plane, { file: choice(".", arrowToken(plane, directions)), url: urlArrowNumbers(plane) });
}

export const arrowNumbers = /* @__PURE__ */ (() => numbersWithArrows(planes.numbers))();

/** The same, and clue cells that show nothing. */
export const arrowNumbersOrBlocks = /* @__PURE__ */ (() =>
  numbersWithArrows(planes.numberPlane("numbers", { min: Clue.empty })))();

/** White and black circles: 1 and 2. With `unknown`, also 3 for either colour, which a URL leaves out. */
export function pearls({ unknown = false } = {}): PlaneLayer<Code> & { url: UrlSection } {
  const plane = unknown ? planes.pearls : planes.cellPlane("pearls", "pearls", "clue", 2);
  return { ...plane, file: table(plane, ". 1 2 -"), url: urlPacked(plane, { base: 3 }) };
}

const wallsBy = (file: () => FileSection): PlaneLayer<FileSection> & { url: UrlSection } => ({
  ...planes.walls,
  file: file(),
  url: urlWalls(),
});

/** Given walls, which a file lists edge by edge. */
export const walls = /* @__PURE__ */ wallsBy(fileWalls);

/** Given walls, for which a file names the room of each cell. */
export const roomGrid = /* @__PURE__ */ wallsBy(fileRooms);

/** Given walls, which files have had as `walls` since a version, and before it as a `roomGrid`. */
export const wallsSince = (version: number): Layer & { file: FileSection } => since(version, walls, roomGrid);

/** A bank of pieces, as the first and the last layer. `presets` gives the codes that each letter stands for. */
export function bank(presets: Readonly<Record<string, string>>, usual: string): [first: Layer, last: Layer] {
  const format = bankFormat(presets);
  return [
    { file: format.filePieces, fillDefaults: ({ extras }) => void (extras.bank ??= format.preset(usual)) },
    { file: bankTicks, url: format.urlPieces },
  ];
}
